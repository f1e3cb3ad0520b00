start: lab=stick
minutes: 45
