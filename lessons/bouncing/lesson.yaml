start: lab=bounce
minutes: 30
