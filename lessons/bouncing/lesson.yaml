start: lab=bounce
minutes: 50
