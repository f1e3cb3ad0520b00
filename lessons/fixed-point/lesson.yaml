start: lab=fixed&a=2.7&b=1.5&op=add&until=4
minutes: 55
