start: lab=budget
minutes: 30
