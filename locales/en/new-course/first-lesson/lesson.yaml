# The state that the lab opens in: what follows # in a link from Share.
start: lab=motion&number=fixed&x0=20&y0=80&dx=0.5&dy=0
minutes: 10
