start: lab=budget
minutes: 35
