start: lab=code&source=@demo.c&frame=200
minutes: 90
