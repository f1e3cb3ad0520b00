start: lab=pad
minutes: 45
