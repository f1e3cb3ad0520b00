start: lab=spawn
minutes: 30
