- id: trace
  kind: predict
  setup: x0=10&y0=10&x1=12&y1=15&zoom=16
  watch: rate=1/32&until=2
  readout: r
  question:
    en: For the line from $(10, 10)$ to $(12, 15)$, $r$ starts at 2. What is $r$ when the pixel in row 12 is drawn?
    ja: $(10, 10)$ から $(12, 15)$ までの線では、$r$ は 2 から始まります。$y = 12$ のピクセルを描くとき、$r$ はいくつでしょうか。
  slips:
    - answer: 6
      why:
        en: That is the sum before the carry. $r$ never stays at $B$ or above.
        ja: それは繰り上げる前の値です。$r$ が $B$ 以上のまま残ることはありません。
    - answer: 4
      why:
        en: That is row 11. Take one more step.
        ja: それは $y = 11$ のときの値です。もう 1 ステップ進めましょう。
  hints:
    - en: Here $A = 2$ and $B = 5$.
      ja: この線では $A = 2$、$B = 5$ です。
    - en: Row 12 is two steps from the start.
      ja: $y = 12$ は、始点から 2 ステップ目です。
  solution:
    en: "$r$ goes from 2 to 4, and then to 6. That has reached $B = 5$, so it carries: $r$ is 1 and $x$ is 11. The whole line has $x$ = 10, 10, 11, 11, 12, 12."
    ja: $r$ は 2 から 4 へ、さらに 6 へ増えます。$B = 5$ に届いたので繰り上げて、$r$ は 1、$x$ は 11 になります。線全体の $x$ は 10, 10, 11, 11, 12, 12 です。

- id: half
  kind: choose
  setup: x0=0&y0=0&x1=1&y1=10&zoom=12&start=1&frame=10
  question:
    en: What happens to a line if $r$ starts at $B - 1$, its largest value?
    ja: $r$ を、とりうる最大の値 $B - 1$ から始めると、線はどうなるでしょうか。
  options:
    - text:
        en: It overshoots its end by a pixel.
        ja: 終点を 1 ピクセル通り過ぎる
      why:
        en: $r$ gains $A \cdot B$ in all wherever it starts, so there are still exactly $A$ carries.
        ja: どこから始めても $r$ には合計 $A \cdot B$ が足されるので、繰り上げはちょうど $A$ 回のままです。
    - text:
        en: Its ends are right, but every carry comes early.
        ja: 両端は正しいが、繰り上げがすべて早まる
      correct: true
      why:
        en: That start always rounds up, just as 0 always rounds down.
        ja: 0 から始めると切り捨てになるのと同じで、この値から始めると切り上げになります。
    - text:
        en: "Nothing: it is the same line."
        ja: 何も変わらない
      why:
        en: The start decides in which row each carry falls. Set the lab up and compare.
        ja: どの行で繰り上げが起きるかは、初期値で決まります。ラボを準備して比べてみましょう。
  hints:
    - en: Starting at $B - 1$, how soon does the first carry come?
      ja: $B - 1$ から始めると、最初の繰り上げは何ステップ目に起きるでしょうか。
  solution:
    en: The first step carries at once, so the line runs up to a pixel to one side. Only a start of $B/2$ shares the error evenly between the two sides.
    ja: 最初のステップですぐに繰り上がるので、線は片側に最大 1 ピクセル近く寄ります。誤差を両側に等しく分けられるのは、$B/2$ から始めたときだけです。

- id: octant
  kind: goal
  setup: routine=one&x0=0&y0=0&x1=3&y1=8&zoom=8&frame=8
  keep:
    - routine
    - method
  frame: 0
  question:
    en: Find a line that goes down and to the right, and that the one-octant routine still fails to finish.
    ja: 右下に向かう線なのに、八分円 1 つ分の手順では終点まで引けないものを見つけてください。
  conditions:
    - readout: a
      min: 1
      unmet:
        en: The line must go to the right.
        ja: 右に向かう線にしてください。
    - readout: b
      min: 1
      unmet:
        en: The line must go down.
        ja: 下に向かう線にしてください。
    - readout: reachesEnd
      is: "false"
      unmet:
        en: The routine finishes this line. Which of its assumptions can you still break?
        ja: この線は最後まで引けています。手順の前提のうち、まだ破れるものはどれでしょうか。
  answer: x1=10&y1=4&frame=4&paused=1
  wrong: x1=-3
  hints:
    - en: The routine assumes $0 \le A < B$.
      ja: この手順の前提は $0 \le A < B$ です。
    - en: It takes one step for each row, and moves across by one at most.
      ja: 1 行ごとに 1 ステップ進み、横には最大でも 1 しか動きません。
  solution:
    en: Any line that is wider than it is tall, such as one to $(10, 4)$. It needs 10 carries, and has only 4 steps to make them in.
    ja: 縦より横に長い線なら、どれでも正解です。たとえば $(10, 4)$ までの線は、繰り上げが 10 回必要なのに、4 ステップしかありません。

- id: drift
  kind: goal
  setup: method=fixed&x0=0&y0=0&x1=32&y1=8&zoom=4&frame=32
  keep:
    - method
  frame: 0
  question:
    en: Find a line of at most 60 pixels in which 24.8 misplaces one.
    ja: 24.8 で引くとピクセルがずれる線を、長さ 60 ピクセル以内で見つけてください。
  conditions:
    - readout: length
      max: 60
      unmet:
        en: That line has more than 60 pixels.
        ja: その線は 60 ピクセルを超えています。
    - readout: misplaced
      min: 1
      unmet:
        en: 24.8 draws this line correctly. Try another slope.
        ja: この線は 24.8 でも正しく引けています。別の傾きを試しましょう。
  answer: x1=29&y1=9&frame=29&paused=1
  wrong: x1=200&y1=99
  hints:
    - en: If $B$ is a power of two, the slope is exact. Avoid those.
      ja: $B$ が 2 の累乗だと、傾きは正確に表せます。それは避けましょう。
    - en: The error grows with every step, so use nearly all 60. Then move the end a row at a time, and watch the count.
      ja: 誤差はステップごとに増えるので、60 ピクセル近くまで伸ばします。そのうえで終点を 1 行ずつ動かし、ずれた数を見ましょう。
  solution:
    en: One short example ends at $(29, 9)$. Its slope is $79.45/256$, which is stored as 79. In column 21 the true line is at 6.52 and the sum is at 6.48, so they round to different rows.
    ja: 短い例のひとつは $(29, 9)$ までの線です。傾きは $79.45/256$ ですが、79 として保存されます。$x = 21$ で本当の直線は 6.52、足し算の結果は 6.48 となり、別の行に丸められます。
