start: lab=pad
minutes: 50
