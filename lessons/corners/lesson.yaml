start: lab=launch
minutes: 40
