start: lab=disc
minutes: 25
