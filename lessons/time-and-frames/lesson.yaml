start: lab=code&source=@tear.c&define=BEGIN_AT:60&frame=20
minutes: 60
