start: lab=sphere&method=polar&count=4000&pitch=35
minutes: 50
