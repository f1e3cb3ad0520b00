start: lab=code&source=@burst.c&define=TABLE:1,FIXED:1,EVEN:1&frame=50
minutes: 90
