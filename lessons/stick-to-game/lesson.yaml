start: lab=stick
minutes: 35
