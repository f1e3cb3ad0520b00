start: lab=code&source=@balls.c&frame=120
minutes: 75
