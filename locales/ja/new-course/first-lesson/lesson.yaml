# ラボの最初の状態です。「共有」で得られるリンクの、# より後ろの部分を書きます。
start: lab=motion&number=fixed&x0=20&y0=80&dx=0.5&dy=0
minutes: 10
