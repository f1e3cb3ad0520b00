start: lab=pad
minutes: 35
