start: lab=line&x0=2&y0=11&x1=19&y1=4&zoom=10&rate=1/16
minutes: 60
