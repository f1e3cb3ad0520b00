start: lab=launch
minutes: 45
