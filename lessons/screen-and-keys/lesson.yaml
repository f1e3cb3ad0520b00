start: lab=code&source=@paint.c&frame=150
minutes: 60
