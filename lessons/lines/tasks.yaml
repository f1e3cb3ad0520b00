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
    en: The first step carries at once, so the line runs up to a pixel to one side. Only a start of about $B/2$ shares the error evenly between the two sides.
    ja: 最初のステップですぐに繰り上がるので、線は片側に最大 1 ピクセル近く寄ります。誤差を両側に等しく分けられるのは、$B/2$ 前後から始めたときだけです。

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
        ja: この線は最後まで引けています。手順の前提のうち、右下向きの線でも成り立たないことがあるのはどれでしょうか。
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

- id: write-octant
  kind: write
  exercise: octant
  setup: x0=2&y0=1&x1=7&y1=13&zoom=10&rate=1/8&controls=method,x0,y0,x1,y1,zoom
  question:
    en: "Write `draw_line` for one octant: the line goes down, and moves right by less than it goes down. In each row from `y0` to `y1`, draw the one pixel nearest the true line with `plot(x, y)`, which is provided. At a tie, either will do. The lab draws your pixels, and turns misplaced ones pink."
    ja: 八分円 1 つ分に対応する `draw_line` を書いてください。線は下へ進み、右へ進む量は下へ進む量より小さいとします。`y0` から `y1` までの各行に、本当の直線に最も近いピクセルを 1 つ、用意されている `plot(x, y)` で打ちます。ちょうど中間ならどちらでもかまいません。打った点はラボに描かれ、ずれたピクセルはピンクになります。
  given: |
    void plot(int x, int y);
  starter: |
    void draw_line(int x0, int y0, int x1, int y1) {
      for (int y = y0; y <= y1; y++) {
        plot(x0, y);
      }
    }
  answer: |
    void draw_line(int x0, int y0, int x1, int y1) {
      int a = x1 - x0, b = y1 - y0;
      int x = x0, r = b >> 1;
      for (int y = y0; y <= y1; y++) {
        plot(x, y);
        r += a;
        if (r >= b) {
          r -= b;
          x++;
        }
      }
    }
  also:
    - |
      void draw_line(int x0, int y0, int x1, int y1) {
        int a = x1 - x0, b = y1 - y0;
        for (int i = b; i >= 0; i--) {
          plot(x0 + (2 * a * i + b - 1) / (2 * b), y0 + i);
        }
      }
  slips:
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = x1 - x0, b = y1 - y0;
          int x = x0, r = 0;
          for (int y = y0; y <= y1; y++) {
            plot(x, y);
            r += a;
            if (r >= b) {
              r -= b;
              x++;
            }
          }
        }
      why:
        en: "The line steps right too late: it is truncated, not rounded. Start the remainder at half a pixel."
        ja: 右へ進むのが遅れています。丸めではなく切り捨てになっているので、余りを半ピクセルから始めてください。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = x1 - x0, b = y1 - y0;
          int x = x0, r = b >> 1;
          for (int y = y0; y < y1; y++) {
            plot(x, y);
            r += a;
            if (r >= b) {
              r -= b;
              x++;
            }
          }
        }
      why:
        en: The last pixel is missing. Both ends belong to the line.
        ja: 最後のピクセルが抜けています。両端とも線に含まれます。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = x1 - x0, b = y1 - y0;
          int x = x0, r = b >> 1;
          for (int y = y0; y <= y1; y++) {
            r += a;
            if (r >= b) {
              r -= b;
              x++;
            }
            plot(x, y);
          }
        }
      why:
        en: Each pixel is a row early. Plot first, and step afterward.
        ja: どのピクセルも 1 行分早く進んでいます。先に点を打ち、そのあとで進めてください。
  hints:
    - en: Let `a = x1 - x0` and `b = y1 - y0`. Each row adds a / b to x, which is a DDA step.
      ja: "`a = x1 - x0`、`b = y1 - y0` とします。1 行ごとに x に a / b を足すので、これは DDA の 1 ステップです。"
    - en: Start `r` at `b >> 1`. After each plot, add `a` to it, and carry once if it has reached `b`.
      ja: "`r` は `b >> 1` から始めます。点を打つたびに `a` を足し、`b` に達していたら 1 回繰り上げます。"
  solution:
    en: The remainder starts at half a pixel, which turns truncating into rounding. Since a < b, one `if` is enough.
    ja: 余りを半ピクセルから始めると、切り捨てが丸めに変わります。a < b なので、`if` は 1 つで足ります。

- id: write-left
  kind: write
  exercise: two-octants
  setup: x0=3&y0=0&x1=0&y1=8&zoom=10&rate=1/8&controls=method,x0,y0,x1,y1,zoom
  question:
    en: "This draws one octant. Make it draw two: the line is still steep and goes down, but now it may lean left."
    ja: これは八分円 1 つ分のコードです。2 つ分に広げてください。線は縦長で下へ進むままですが、左に傾くこともあります。
  given: |
    #include <stdlib.h>

    void plot(int x, int y);
  starter: |
    void draw_line(int x0, int y0, int x1, int y1) {
      int a = x1 - x0, b = y1 - y0;
      int x = x0, r = b >> 1;
      for (int y = y0; y <= y1; y++) {
        plot(x, y);
        r += a;
        if (r >= b) {
          r -= b;
          x++;
        }
      }
    }
  answer: |
    void draw_line(int x0, int y0, int x1, int y1) {
      int a = abs(x1 - x0), b = y1 - y0;
      int right = x1 < x0 ? -1 : 1;
      int x = x0, r = b >> 1;
      for (int y = y0; y <= y1; y++) {
        plot(x, y);
        r += a;
        if (r >= b) {
          r -= b;
          x += right;
        }
      }
    }
  slips:
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = x1 - x0, b = y1 - y0;
          int x = x0, r = b >> 1;
          for (int y = y0; y <= y1; y++) {
            plot(x, y);
            r += a;
            if (r >= b) {
              r -= b;
              x++;
            }
          }
        }
      why:
        en: A line that leans left comes out upright. Its `a` is negative, so `r` never reaches `b`. Take the size with `abs`.
        ja: 左に傾く線が、垂直になっています。`a` が負なので、`r` が `b` に届きません。`abs` で絶対値にしてください。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = abs(x1 - x0), b = y1 - y0;
          int x = x0, r = b >> 1;
          for (int y = y0; y <= y1; y++) {
            plot(x, y);
            r += a;
            if (r >= b) {
              r -= b;
              x++;
            }
          }
        }
      why:
        en: The line leans the wrong way. `abs` loses the direction, so keep it as a step of 1 or −1.
        ja: 線が逆向きに傾いています。`abs` で向きが失われるので、向きは 1 か −1 として別に持っておきます。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = abs(x1 - x0), b = y1 - y0;
          int x = x0, r = b >> 1;
          for (int y = y0; y <= y1; y++) {
            plot(x, y);
            r += a;
            if (r >= b) {
              r -= b;
              x--;
            }
          }
        }
      why:
        en: Now every line leans left. Step left only when `x1 < x0`.
        ja: 今度は、どの線も左に傾いています。左へ進むのは、`x1 < x0` のときだけです。
  hints:
    - en: A line that leans left is a mirror image. It carries in the same rows, so use `abs(x1 - x0)` for `a`.
      ja: 左に傾く線は、右に傾く線を左右反転したものです。繰り上がる行は同じなので、`a` は `abs(x1 - x0)` にします。
    - en: Make a variable that is −1 if `x1 < x0`, and otherwise 1. Add it to `x` at each carry.
      ja: "`x1 < x0` なら −1、そうでなければ 1 になる変数を作り、繰り上がるたびに `x` に足します。"
  solution:
    en: The size says when to step, and the direction says which way. The DDA itself has not changed.
    ja: いつ横へ進むかは絶対値で、どちらへ進むかは向きで決まります。DDA の部分は変わっていません。

- id: write-up
  kind: write
  exercise: four-octants
  setup: x0=0&y0=8&x1=3&y1=0&zoom=10&rate=1/8&controls=method,x0,y0,x1,y1,zoom
  question:
    en: "This draws two octants. Make it draw four: the line is still steep, but now it may go up."
    ja: これは八分円 2 つ分のコードです。4 つ分に広げてください。線は縦長のままですが、上へ進むこともあります。
  given: |
    #include <stdlib.h>

    void plot(int x, int y);
  starter: |
    void draw_line(int x0, int y0, int x1, int y1) {
      int a = abs(x1 - x0), b = y1 - y0;
      int right = x1 < x0 ? -1 : 1;
      int x = x0, r = b >> 1;
      for (int y = y0; y <= y1; y++) {
        plot(x, y);
        r += a;
        if (r >= b) {
          r -= b;
          x += right;
        }
      }
    }
  answer: |
    void draw_line(int x0, int y0, int x1, int y1) {
      int a = abs(x1 - x0), b = abs(y1 - y0);
      int right = x1 < x0 ? -1 : 1;
      int down = y1 < y0 ? -1 : 1;
      int x = x0, y = y0, r = b >> 1;
      for (int i = 0; i <= b; i++) {
        plot(x, y);
        y += down;
        r += a;
        if (r >= b) {
          r -= b;
          x += right;
        }
      }
    }
  slips:
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = abs(x1 - x0), b = y1 - y0;
          int right = x1 < x0 ? -1 : 1;
          int x = x0, r = b >> 1;
          for (int y = y0; y <= y1; y++) {
            plot(x, y);
            r += a;
            if (r >= b) {
              r -= b;
              x += right;
            }
          }
        }
      why:
        en: Nothing is drawn for a line that goes up, because `y <= y1` is false from the start. Count the steps from 0 to `b` instead.
        ja: 上へ進む線では、最初から `y <= y1` が成り立たないので、何も描かれません。代わりに、0 から `b` までステップを数えてください。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = abs(x1 - x0), b = abs(y1 - y0);
          int right = x1 < x0 ? -1 : 1;
          int x = x0, y = y0, r = b >> 1;
          for (int i = 0; i <= b; i++) {
            plot(x, y);
            y++;
            r += a;
            if (r >= b) {
              r -= b;
              x += right;
            }
          }
        }
      why:
        en: A line that should go up goes down. Give `y` a step of 1 or −1, as `x` has.
        ja: 上へ進むはずの線が、下へ進んでいます。`x` と同じように、`y` にも 1 か −1 を足してください。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = abs(x1 - x0), b = abs(y1 - y0);
          int right = x1 < x0 ? -1 : 1;
          int down = y1 < y0 ? -1 : 1;
          int x = x0, y = y0, r = b >> 1;
          for (int i = 0; i < b; i++) {
            plot(x, y);
            y += down;
            r += a;
            if (r >= b) {
              r -= b;
              x += right;
            }
          }
        }
      why:
        en: The last pixel is missing. A line of `b` steps has `b + 1` pixels.
        ja: 最後のピクセルが抜けています。`b` ステップの線には、ピクセルが `b + 1` 個あります。
  hints:
    - en: "Do for `y` what you did for `x`: a size with `abs`, and a direction of 1 or −1."
      ja: "`x` と同じことを `y` にもします。`abs` で絶対値を求め、向きを 1 か −1 で持ちます。"
    - en: Loop with `for (int i = 0; i <= b; i++)`, and add the direction to `y` after each plot.
      ja: ループを `for (int i = 0; i <= b; i++)` にして、点を打つたびに向きを `y` に足します。
  solution:
    en: The loop counts steps and not rows, so it no longer matters which way `y` goes.
    ja: ループが行ではなくステップを数えるので、`y` がどちらへ進んでも描けます。

- id: write-line
  kind: write
  exercise: line
  setup: x0=10&y0=10&x1=17&y1=13&zoom=10&rate=1/8&controls=method,x0,y0,x1,y1,zoom
  question:
    en: "This draws the four steep octants. Make it draw all eight: a wide line needs one pixel in each column. Level lines, diagonals and a single point count too."
    ja: これは縦長の八分円 4 つ分のコードです。8 つすべてに広げてください。横長の線では、各列に 1 つずつ点を打ちます。水平な線、ちょうど 45° の線、1 点だけの線も対象です。
  given: |
    #include <stdbool.h>
    #include <stdlib.h>

    void plot(int x, int y);
  starter: |
    void draw_line(int x0, int y0, int x1, int y1) {
      int a = abs(x1 - x0), b = abs(y1 - y0);
      int right = x1 < x0 ? -1 : 1;
      int down = y1 < y0 ? -1 : 1;
      int x = x0, y = y0, r = b >> 1;
      for (int i = 0; i <= b; i++) {
        plot(x, y);
        y += down;
        r += a;
        if (r >= b) {
          r -= b;
          x += right;
        }
      }
    }
  answer: |
    void draw_line(int x0, int y0, int x1, int y1) {
      int a = abs(x1 - x0), b = abs(y1 - y0);
      bool is_wide = a > b;
      if (is_wide) {
        a = abs(y1 - y0);
        b = abs(x1 - x0);
      }
      int right = x1 < x0 ? -1 : 1;
      int down = y1 < y0 ? -1 : 1;
      int x = x0, y = y0, r = b >> 1;
      for (int i = 0; i <= b; i++) {
        plot(x, y);
        if (is_wide) x += right;
        else y += down;
        r += a;
        if (r >= b) {
          r -= b;
          if (is_wide) y += down;
          else x += right;
        }
      }
    }
  also:
    - |
      void draw_line(int x0, int y0, int x1, int y1) {
        int width = abs(x1 - x0), height = abs(y1 - y0);
        int right = x1 < x0 ? -1 : 1, down = y1 < y0 ? -1 : 1;
        bool is_wide = width > height;
        int a = is_wide ? height : width;
        int b = is_wide ? width : height;
        int q = 0, r = b >> 1;
        for (int i = 0; i <= b; i++) {
          if (is_wide) plot(x0 + i * right, y0 + q * down);
          else plot(x0 + q * right, y0 + i * down);
          r += a;
          if (r >= b) {
            r -= b;
            q++;
          }
        }
      }
    - |
      void draw_line(int x0, int y0, int x1, int y1) {
        int dx = abs(x1 - x0), dy = -abs(y1 - y0), error = dx + dy;
        while (true) {
          plot(x0, y0);
          if (x0 == x1 && y0 == y1) return;
          int twice = 2 * error;
          if (twice >= dy) error += dy, x0 += x0 < x1 ? 1 : -1;
          if (twice <= dx) error += dx, y0 += y0 < y1 ? 1 : -1;
        }
      }
  slips:
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = x1 - x0, b = y1 - y0;
          int x = x0, r = b >> 1;
          for (int y = y0; y <= y1; y++) {
            plot(x, y);
            r += a;
            if (r >= b) {
              r -= b;
              x++;
            }
          }
        }
      why:
        en: This is still the routine for one octant. It never steps left or up, and never takes x as the long side.
        ja: これは八分円 1 つ分の手順のままです。左にも上にも進まず、x を長い辺にすることもありません。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int width = abs(x1 - x0), height = abs(y1 - y0);
          int right = x1 < x0 ? -1 : 1, down = y1 < y0 ? -1 : 1;
          bool is_wide = false;
          int a = is_wide ? height : width;
          int b = is_wide ? width : height;
          int q = 0, r = b >> 1;
          for (int i = 0; i <= b; i++) {
            if (is_wide) plot(x0 + i * right, y0 + q * down);
            else plot(x0 + q * right, y0 + i * down);
            r += a;
            if (r >= b) {
              r -= b;
              q++;
            }
          }
        }
      why:
        en: Steep lines work, but a wide one needs more than one pixel in each row. There, step along x and let y be the DDA.
        ja: 急な線は描けていますが、横長の線では 1 行に複数のピクセルが必要です。その場合は x に沿って進み、y を DDA で求めます。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int width = abs(x1 - x0), height = abs(y1 - y0);
          int right = 1, down = y1 < y0 ? -1 : 1;
          bool is_wide = width > height;
          int a = is_wide ? height : width;
          int b = is_wide ? width : height;
          int q = 0, r = b >> 1;
          for (int i = 0; i <= b; i++) {
            if (is_wide) plot(x0 + i * right, y0 + q * down);
            else plot(x0 + q * right, y0 + i * down);
            r += a;
            if (r >= b) {
              r -= b;
              q++;
            }
          }
        }
      why:
        en: Lines that go left are drawn to the right. `abs` loses the direction, so keep it as a step of 1 or −1.
        ja: 左へ向かう線が右へ描かれています。`abs` で向きが失われるので、向きは 1 か −1 として別に持っておきます。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int width = abs(x1 - x0), height = abs(y1 - y0);
          int right = x1 < x0 ? -1 : 1, down = y1 < y0 ? -1 : 1;
          bool is_wide = width > height;
          int a = is_wide ? height : width;
          int b = is_wide ? width : height;
          int q = 0, r = 0;
          for (int i = 0; i <= b; i++) {
            if (is_wide) plot(x0 + i * right, y0 + q * down);
            else plot(x0 + q * right, y0 + i * down);
            r += a;
            if (r >= b) {
              r -= b;
              q++;
            }
          }
        }
      why:
        en: The directions are right, but the pixels are truncated. Start the remainder at half the long side.
        ja: 向きは合っていますが、ピクセルの位置が切り捨てになっています。余りを、長い辺の半分から始めてください。
  hints:
    - en: A line is wide if `a > b`. Then swap them, so that `b` is always the long side.
      ja: "`a > b` なら横長の線です。そのときは 2 つを入れ替えて、`b` がいつも長い辺になるようにします。"
    - en: "In a wide line `x` and `y` change jobs: `x` moves at every step, and `y` only at a carry."
      ja: 横長の線では、`x` と `y` の役割が入れ替わります。`x` は毎回進み、`y` は繰り上がったときだけ進みます。
  solution:
    en: A wide line is a steep one with its axes swapped. The DDA stays the same, and only the two moves know the difference.
    ja: 横長の線は、縦長の線の軸を入れ替えたものです。DDA の部分は共通で、変わるのは 2 か所の進め方だけです。
