start: lab=motion&number=float&x0=40&y0=110&dx=1.1&dy=-0.9
minutes: 30
