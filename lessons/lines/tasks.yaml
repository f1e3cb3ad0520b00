- id: trace
  kind: predict
  setup: x0=10&y0=10&x1=12&y1=15&zoom=16&controls=none&figures=none&captions=none
  watch: rate=1/32&until=2&figures=variables
  readout: r
  question:
    en: A line goes from $(10, 10)$ to $(12, 15)$, and $r$ starts at 2. What is $r$ when the pixel at $y = 12$ is drawn?
    ja: "$(10, 10)$ から $(12, 15)$ までの線で、$r$ は 2 から始まります。$y = 12$ のピクセルを描くとき、$r$ はいくつでしょうか。"
  slips:
    - answer: 6
      why:
        en: That is the sum before the carry. $r$ never stays at $B$ or above.
        ja: それは繰り上げる前の値です。$r$ が $B$ 以上のまま残ることはありません。
    - answer: 4
      why:
        en: That is $r$ at $y = 11$. Take one more step.
        ja: それは $y = 11$ のときの値です。もう 1 ステップ進めましょう。
  hints:
    - en: Here $A = 2$ and $B = 5$.
      ja: この線では $A = 2$、$B = 5$ です。
    - en: $y = 12$ is two steps from the start.
      ja: $y = 12$ は、始点から 2 ステップ目です。
    - en: Add 2 to $r$ twice. Whenever it reaches 5, take 5 away.
      ja: $r$ に 2 を 2 回足します。5 以上になったら、5 を引きます。
  solution:
    en: "$r$ goes from 2 to 4, and then to 6. That has reached $B = 5$, so it carries: $r$ is 1 and $x$ is 11. The whole line has $x$ = 10, 10, 11, 11, 12, 12."
    ja: $r$ は 2 から 4 へ、さらに 6 へ増えます。$B = 5$ に届いたので繰り上げて、$r$ は 1、$x$ は 11 になります。線全体の $x$ は 10, 10, 11, 11, 12, 12 です。

- id: half
  kind: choose
  setup: x0=0&y0=0&x1=1&y1=10&zoom=12&frame=10&controls=start&figures=variables
  question:
    en: This line has $B = 10$, so $r$ can be 9 at most. What happens to the line if $r$ starts at 9? To try it, set “Starting r ÷ B” to 0.9.
    ja: この線は $B = 10$ なので、$r$ は最大で 9 です。$r$ を 9 から始めると、線はどうなるでしょうか。「r の初期値 ÷ B」を 0.9 にすると試せます。
  options:
    - text:
        en: It overshoots its end by a pixel.
        ja: 終点を 1 ピクセル通り過ぎる
      why:
        en: Look at the last pixel. Wherever $r$ starts, there are exactly $A$ carries.
        ja: 最後のピクセルを見てください。$r$ をどこから始めても、繰り上げはちょうど $A$ 回です。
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
        en: The start decides in which row each carry falls. Drag “Starting r ÷ B”, and compare.
        ja: どの行で繰り上げが起きるかは、初期値で決まります。「r の初期値 ÷ B」を動かして比べてみましょう。
  hints:
    - en: Each step adds $A = 1$ to $r$. Starting at 9, how soon does it reach 10 and carry?
      ja: $r$ には毎回 $A = 1$ を足します。9 から始めると、10 に届いて繰り上がるのは何ステップ目でしょうか。
    - en: Drag “Starting r ÷ B” from 0 to 0.9. Watch the row in which the pixels move across, and watch the two ends.
      ja: 「r の初期値 ÷ B」を 0 から 0.9 まで動かして、ピクセルが横へ動く行と、線の両端を見てください。
  solution:
    en: The first step carries at once, so the line runs up to a pixel to one side. Only a start of about $B/2$ shares the error evenly between the two sides.
    ja: 最初のステップですぐに繰り上がるので、線は片側に 1 ピクセル近くずれます。誤差を両側に等しく分けられるのは、$B/2$ 前後から始めたときだけです。

- id: octant
  kind: goal
  setup: routine=one&x0=0&y0=0&x1=3&y1=8&zoom=8&frame=8&controls=x1,y1&figures=none
  keep:
    - routine
    - method
  frame: 0
  question:
    en: Drag the arrow’s end, or change “x1” and “y1”. Find a line that goes down and to the right, but whose pixels do not reach its end.
    ja: 右下へ向かう線のうち、ピクセルが終点に届かないものを見つけてください。矢印の先をドラッグするか、「x1」と「y1」を変えます。
  conditions:
    - readout: a
      min: 1
      drawn: false
      unmet:
        en: The line must go to the right. Make “x1” larger.
        ja: 右へ向かう線にします。「x1」を大きくしてください。
    - readout: b
      min: 1
      drawn: false
      unmet:
        en: The line must go down. Make “y1” larger.
        ja: 下へ向かう線にします。「y1」を大きくしてください。
    - readout: gap
      min: 1
      unmet:
        en: The loop can still draw this line. Move the end further to the right.
        ja: この線は最後まで引けています。終点をもっと右へ動かしてみましょう。
  answer: x1=10&y1=4&frame=4&paused=1
  wrong: x1=-3
  hints:
    - en: Two octants go down and to the right. The loop can draw only one of them.
      ja: 右下には八分円が 2 つあります。このループで引けるのは、その片方だけです。
    - en: In each row, the loop moves across by one at most. Make the line wider than it is tall.
      ja: このループは、1 行につき横へ 1 までしか動けません。横長の線にしてみましょう。
  solution:
    en: Any line that is wider than it is tall, such as one to $(10, 4)$. It needs 10 carries, and has only 4 steps to make them in.
    ja: 縦より横に長い線なら、どれでも正解です。たとえば $(10, 4)$ までの線は、繰り上げが 10 回必要なのに、4 ステップしかありません。

- id: drift
  kind: goal
  setup: method=fixed&x0=0&y0=0&x1=32&y1=8&zoom=4&frame=32&paused=0&controls=x1,y1&figures=none
  keep:
    - method
  frame: 0
  question:
    en: Move the end, by dragging it or with “x1” and “y1”. Find a line of at most 60 pixels in which 24.8 misplaces at least one pixel.
    ja: 24.8 で引くとピクセルがずれる線を、60 ピクセル以内で見つけてください。終点をドラッグするか、「x1」と「y1」を変えます。
  conditions:
    - readout: length
      max: 60
      unmet:
        en: Move the end nearer to the start.
        ja: 終点を始点に近づけてください。
    - readout: misplaced
      min: 1
      unmet:
        en: 24.8 draws this line correctly. First set “x1” between 50 and 59. If no pixel is misplaced yet, change “y1” by 1 at a time.
        ja: この線は 24.8 でも正しく引けています。まず「x1」を 50 から 59 の間にします。それでもずれなければ、「y1」を 1 ずつ変えてみましょう。
  answer: x1=29&y1=9&frame=29&paused=1
  wrong: x1=200&y1=99
  hints:
    - en: If the long side is 8, 16 or 32, $A/B$ is a whole number of 256ths. Avoid those.
      ja: 長い辺が 8、16、32 のときは、$A/B$ を 1/256 単位で正確に表せます。それ以外の長さにしましょう。
    - en: The error grows with every step, so use nearly all 60. Then move the end a row at a time, and watch the count.
      ja: 誤差はステップごとに増えるので、60 ピクセル近くまで伸ばします。そのうえで終点を 1 行ずつ動かし、ずれた数を見ましょう。
  solution:
    en: One short example ends at $(29, 9)$. Its `slope` should be 9 × 256 ÷ 29 ≈ 79.45, but is stored as 79. In column 21 the true line is at 6.52 and the sum is at 6.48, so they round to different rows.
    ja: 短い例のひとつは $(29, 9)$ までの線です。`slope` は本来 9 × 256 ÷ 29 ≈ 79.45 ですが、79 として保存されます。$x = 21$ で本当の直線は 6.52、足し算の結果は 6.48 となり、別の行に丸められます。

- id: write-octant
  kind: write
  exercise: octant
  setup: x0=0&y0=0&x1=3&y1=8&zoom=14&rate=1/8&controls=none&figures=none&captions=misplaced
  question:
    en: "Make this line lean right. Work out `a` and `b`. Start `x` at `x0` and `r` at `b >> 1`. In each row: call `plot(x, y)`, add `a` to `r`, and if `r >= b`, take `b` from `r` and add 1 to `x`."
    ja: 右下へ向かう線にしましょう。`a` と `b` を求め、`x` は `x0`、`r` は `b >> 1` から始めます。各行で `plot(x, y)` を呼び、`r` に `a` を足し、`r >= b` なら `r` から `b` を引いて `x` に 1 を足します。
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
          for (int y = y0; y <= y1; y++) {
            plot(x0, y);
          }
        }
      why:
        en: "The line goes straight down, because the x that you plot never changes. If you still call `plot(x0, y)`, change it to `plot(x, y)`. If the line still goes straight down, check `r += a;` and `if (r >= b)`. With `==` there, `r` can jump past `b`."
        ja: 描く位置の x が変わらないので、線が真下に進んでいます。`plot(x0, y)` のままなら、`plot(x, y)` に変えてください。それでも真下に進むときは、`r += a;` と `if (r >= b)` を確かめましょう。`==` では、`r` が `b` を飛び越えることがあります。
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
        en: The pixels are rounded down, so carries come late. Start `r` at half a pixel, `b >> 1`.
        ja: ピクセルの位置が切り捨てになり、繰り上げが遅れています。`r` を半ピクセル分の `b >> 1` から始めてください。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = x1 - x0, b = y1 - y0;
          int x = x0, r = b >> 1;
          for (int y = y0; y <= y1; y++) {
            plot(x, y);
            r += a;
            if (r > b) {
              r -= b;
              x++;
            }
          }
        }
      why:
        en: When `r` is exactly `b`, the carry comes a row late. That is a whole pixel already, so test `r >= b`.
        ja: "`r` がちょうど `b` のとき、繰り上げが 1 行遅れています。ちょうど `b` でも 1 ピクセル分なので、条件は `r >= b` にします。"
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = x1 - x0, b = y1 - y0;
          int x = x0, r = b >> 1;
          for (int y = y0; y <= y1; y++) {
            plot(x, y);
            r += a;
            if (r >= b) {
              x++;
            }
          }
        }
      why:
        en: After the first carry, every row carries. A carry must also take `b` from `r`.
        ja: 一度繰り上がると、そのあとは毎回繰り上がっています。繰り上げでは、`r` から `b` を引くことも必要です。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = x1 - x0, b = y1 - y0;
          int x = x0, r = b >> 1;
          for (int y = y0; y <= y1; y++) {
            plot(x, y);
            r += a;
            if (r >= b) {
              r = 0;
              x++;
            }
          }
        }
      why:
        en: "A carry sets `r` to 0, and loses what was left over. Take `b` from it instead: `r -= b;`."
        ja: 繰り上げで `r` が 0 になり、余りが失われています。`r -= b;` で、`b` だけを引いてください。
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
        en: The last pixel is missing. Both ends belong to the line, so the loop must run for `y1` too.
        ja: 最後のピクセルが抜けています。両端とも線に含まれるので、`y` が `y1` のときも描きます。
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
        ja: どのピクセルも 1 行分早く進んでいます。先にピクセルを描き、そのあとで進めてください。
  hints:
    - en: Before the loop, write `int a = x1 - x0;` and `int b = y1 - y0;`. Then write `int x = x0;` and `int r = b >> 1;`.
      ja: ループの前に `int a = x1 - x0;` と `int b = y1 - y0;` を書きます。続けて `int x = x0;` と `int r = b >> 1;` を書きます。
    - en: Inside the loop, draw the pixel first. Then add `a` to `r`, and carry once if it has reached `b`.
      ja: ループの中では、まずピクセルを描きます。次に `r` に `a` を足し、`b` 以上になったら 1 回繰り上げます。
    - en: Change `plot(x0, y);` to `plot(x, y);`. After it, write `r += a;` and then `if (r >= b) { r -= b; x++; }`.
      ja: "`plot(x0, y);` を `plot(x, y);` に変えます。そのあとに `r += a;` と `if (r >= b) { r -= b; x++; }` を書きます。"
  solution:
    en: The remainder starts at half a pixel, so each row gets its nearest pixel. Since `a` is less than `b`, a row never needs two carries.
    ja: 余りを半ピクセルから始めるので、各行でいちばん近いピクセルが選ばれます。`a` は `b` より小さいため、1 行で 2 回繰り上がることはありません。

- id: write-left
  kind: write
  exercise: two-octants
  setup: x0=3&y0=0&x1=0&y1=8&zoom=14&rate=1/8&controls=none&figures=none&captions=misplaced
  question:
    en: This code draws one octant. Make it draw lines that lean left too. Use `abs` for `a`, and add `step_x` to `x` at each carry.
    ja: 八分円 1 つ分のコードです。左へ向かう線も引けるようにしてください。`a` には `abs` を使い、繰り上げでは `x` に `step_x` を足します。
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
      int step_x = 1;
      if (x1 < x0) step_x = -1;
      int x = x0, r = b >> 1;
      for (int y = y0; y <= y1; y++) {
        plot(x, y);
        r += a;
        if (r >= b) {
          r -= b;
          x += step_x;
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
        en: A line that should lean left goes straight down. If `a` is negative, `r` never reaches `b`. Use `a = abs(x1 - x0)`, and add a `step_x` of −1 at each carry.
        ja: 左へ向かうはずの線が、真下に進んでいます。`a` が負だと、`r` は `b` に届きません。`a = abs(x1 - x0)` とし、繰り上げでは −1 にした `step_x` を足します。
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
        en: "A line that should lean left leans right. `step_x` must be −1 when `x1 < x0`, and the carry must use it: `x += step_x;`."
        ja: 左へ向かうはずの線が、右へ向かっています。`x1 < x0` のときは `step_x` を −1 にし、繰り上げでは `x += step_x;` とします。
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
        ja: 今度は、どの線も左へ向かっています。左へ進むのは、`x1 < x0` のときだけです。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = abs(x1 - x0), b = y1 - y0;
          int step_x = 1;
          if (x1 > x0) step_x = -1;
          int x = x0, r = b >> 1;
          for (int y = y0; y <= y1; y++) {
            plot(x, y);
            r += a;
            if (r >= b) {
              r -= b;
              x += step_x;
            }
          }
        }
      why:
        en: Left and right are swapped. `step_x` is −1 when `x1 < x0`, and a carry adds it to `x`.
        ja: 左右が逆になっています。`step_x` を −1 にするのは `x1 < x0` のときで、繰り上げではそれを `x` に足します。
  hints:
    - en: A line that leans left is a mirror image. It carries in the same rows, so use `abs(x1 - x0)` for `a`.
      ja: 左へ向かう線は、右へ向かう線を左右反転したものです。繰り上がる行は同じなので、`a` は `abs(x1 - x0)` にします。
    - en: Before the loop, write `int step_x = 1;` and `if (x1 < x0) step_x = -1;`. Then change `x++;` to `x += step_x;`.
      ja: ループの前に `int step_x = 1;` と `if (x1 < x0) step_x = -1;` を書きます。そして `x++;` を `x += step_x;` に変えます。
  solution:
    en: The size says when to step, and the direction says which way. The DDA itself has not changed.
    ja: いつ横へ進むかは絶対値で、どちらへ進むかは向きで決まります。DDA の部分は変わっていません。

- id: write-up
  kind: write
  exercise: four-octants
  setup: x0=0&y0=8&x1=3&y1=0&zoom=14&rate=1/8&controls=none&figures=none&captions=misplaced
  question:
    en: This code draws two octants. Make it draw steep lines that go up too. Use `abs` for `b`, count steps with `i`, and move `y` by `step_y`.
    ja: 八分円 2 つ分のコードです。上へ向かう縦長の線も引けるようにしてください。`b` に `abs` を使い、`i` で回数を数え、`y` に `step_y` を足します。
  given: |
    #include <stdlib.h>

    void plot(int x, int y);
  starter: |
    void draw_line(int x0, int y0, int x1, int y1) {
      int a = abs(x1 - x0), b = y1 - y0;
      int step_x = 1;
      if (x1 < x0) step_x = -1;
      int x = x0, r = b >> 1;
      for (int y = y0; y <= y1; y++) {
        plot(x, y);
        r += a;
        if (r >= b) {
          r -= b;
          x += step_x;
        }
      }
    }
  answer: |
    void draw_line(int x0, int y0, int x1, int y1) {
      int a = abs(x1 - x0), b = abs(y1 - y0);
      int step_x = 1;
      if (x1 < x0) step_x = -1;
      int step_y = 1;
      if (y1 < y0) step_y = -1;
      int x = x0, y = y0, r = b >> 1;
      for (int i = 0; i <= b; i++) {
        plot(x, y);
        y += step_y;
        r += a;
        if (r >= b) {
          r -= b;
          x += step_x;
        }
      }
    }
  slips:
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = abs(x1 - x0), b = y1 - y0;
          int step_x = 1;
          if (x1 < x0) step_x = -1;
          int x = x0, r = b >> 1;
          for (int y = y0; y <= y1; y++) {
            plot(x, y);
            r += a;
            if (r >= b) {
              r -= b;
              x += step_x;
            }
          }
        }
      why:
        en: "For a line that goes up, the loop never runs. It needs two things: `b = abs(y1 - y0)`, so that `b` is not negative, and a loop that counts `i` from 0 to `b`."
        ja: 上へ向かう線では、ループが一度も回っていません。必要なことは 2 つです。`b` が負にならないよう `b = abs(y1 - y0)` とすることと、ループで `i` を 0 から `b` まで数えることです。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = abs(x1 - x0), b = abs(y1 - y0);
          int step_x = 1;
          if (x1 < x0) step_x = -1;
          int x = x0, y = y0, r = b >> 1;
          for (int i = 0; i <= b; i++) {
            plot(x, y);
            y++;
            r += a;
            if (r >= b) {
              r -= b;
              x += step_x;
            }
          }
        }
      why:
        en: "A line that should go up goes down. `step_y` must be −1 when `y1 < y0`, and each step must use it: `y += step_y;`."
        ja: 上へ向かうはずの線が、下へ向かっています。`y1 < y0` のときは `step_y` を −1 にし、毎回 `y += step_y;` とします。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = abs(x1 - x0), b = abs(y1 - y0);
          int step_x = 1;
          if (x1 < x0) step_x = -1;
          int step_y = 1;
          if (y1 < y0) step_y = -1;
          int x = x0, y = y0, r = b >> 1;
          for (int i = 0; i <= b; i++) {
            plot(x, y);
            r += a;
            if (r >= b) {
              r -= b;
              x += step_x;
            }
          }
        }
      why:
        en: Every pixel is in the first row, because the y that you plot never changes. Call `plot(x, y)`, and then add `step_y` to `y`.
        ja: 描く位置の y が変わらないので、ピクセルがすべて最初の行に並んでいます。`plot(x, y)` を呼んだあとで、`y` に `step_y` を足してください。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = abs(x1 - x0), b = abs(y1 - y0);
          int step_x = 1;
          if (x1 < x0) step_x = -1;
          int step_y = 1;
          if (y1 < y0) step_y = -1;
          int x = x0, y = y0, r = b >> 1;
          for (int i = 0; i <= b; i++) {
            plot(x, y);
            r += a;
            if (r >= b) {
              r -= b;
              x += step_x;
              y += step_y;
            }
          }
        }
      why:
        en: The line is a short diagonal, because `y` moves only at a carry. It must move at every step. Take `y += step_y;` out of the `if`, and put it straight after `plot(x, y);`.
        ja: 繰り上げのときにしか `y` が進まないので、短い斜めの線になっています。`y` は毎回進めます。`y += step_y;` を `if` の外に出して、`plot(x, y);` の直後に書いてください。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = abs(x1 - x0), b = abs(y1 - y0);
          int step_x = 1;
          if (x1 < x0) step_x = -1;
          int step_y = 1;
          if (y1 < y0) step_y = -1;
          int x = x0, y = y0, r = b >> 1;
          for (int i = 0; i < b; i++) {
            plot(x, y);
            y += step_y;
            r += a;
            if (r >= b) {
              r -= b;
              x += step_x;
            }
          }
        }
      why:
        en: The last pixel is missing. A line of `b` steps has `b + 1` pixels.
        ja: 最後のピクセルが抜けています。`b` ステップの線には、ピクセルが `b + 1` 個あります。
  hints:
    - en: "Do for `y` what you did for `x`: a size with `abs`, and a direction of 1 or −1."
      ja: "`x` と同じことを `y` にもします。`abs` で絶対値を求め、向きを 1 か −1 で持ちます。"
    - en: Before the loop, write `int y = y0;`, `int step_y = 1;` and `if (y1 < y0) step_y = -1;`.
      ja: ループの前に `int y = y0;`、`int step_y = 1;`、`if (y1 < y0) step_y = -1;` を書きます。
    - en: Loop with `for (int i = 0; i <= b; i++)`, and write `y += step_y;` after `plot(x, y);`.
      ja: ループを `for (int i = 0; i <= b; i++)` にして、`plot(x, y);` のあとに `y += step_y;` を書きます。
  solution:
    en: The loop counts steps and not rows, so it no longer matters which way `y` goes.
    ja: ループが行ではなくステップを数えるので、`y` がどちらへ進んでも描けます。

- id: write-line
  kind: write
  exercise: line
  setup: x0=10&y0=10&x1=17&y1=13&zoom=14&rate=1/8&controls=none&figures=none&captions=misplaced
  question:
    en: "This code draws every steep line. Make it draw wide lines too: `b` must be the long side, and `x` and `y` swap jobs. Settle `b` before `r` is set."
    ja: 縦長の線をすべて引けるコードです。横長の線も引けるようにしてください。`r` の初期値を決める前に長い辺を `b` にして、`x` と `y` の役割を入れ替えます。
  given: |
    #include <stdbool.h>
    #include <stdlib.h>

    void plot(int x, int y);
  starter: |
    void draw_line(int x0, int y0, int x1, int y1) {
      int a = abs(x1 - x0), b = abs(y1 - y0);
      int step_x = 1;
      if (x1 < x0) step_x = -1;
      int step_y = 1;
      if (y1 < y0) step_y = -1;
      int x = x0, y = y0, r = b >> 1;
      for (int i = 0; i <= b; i++) {
        plot(x, y);
        y += step_y;
        r += a;
        if (r >= b) {
          r -= b;
          x += step_x;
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
      int step_x = 1;
      if (x1 < x0) step_x = -1;
      int step_y = 1;
      if (y1 < y0) step_y = -1;
      int x = x0, y = y0, r = b >> 1;
      for (int i = 0; i <= b; i++) {
        plot(x, y);
        if (is_wide) x += step_x;
        else y += step_y;
        r += a;
        if (r >= b) {
          r -= b;
          if (is_wide) y += step_y;
          else x += step_x;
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
          int a = abs(x1 - x0), b = abs(y1 - y0);
          int step_x = 1;
          if (x1 < x0) step_x = -1;
          int step_y = 1;
          if (y1 < y0) step_y = -1;
          int x = x0, y = y0, r = b >> 1;
          for (int i = 0; i <= b; i++) {
            plot(x, y);
            y += step_y;
            r += a;
            if (r >= b) {
              r -= b;
              x += step_x;
            }
          }
        }
      why:
        en: Steep lines work, but a wide line still gets only one pixel in each row. For a wide line, swap `a` and `b`, so that `b` is the long side. Also move `x` at every step, and `y` only at a carry.
        ja: 縦長の線は引けていますが、横長の線でも 1 行に 1 ピクセルしか描いていません。横長の線では `a` と `b` を入れ替えて長い辺を `b` にし、`x` を毎回、`y` を繰り上げのときだけ進めます。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = abs(x1 - x0), b = abs(y1 - y0);
          int step_x = 1;
          if (x1 < x0) step_x = -1;
          int step_y = 1;
          if (y1 < y0) step_y = -1;
          int x = x0, y = y0, r = b >> 1;
          bool is_wide = a > b;
          if (is_wide) {
            a = abs(y1 - y0);
            b = abs(x1 - x0);
          }
          for (int i = 0; i <= b; i++) {
            plot(x, y);
            if (is_wide) x += step_x;
            else y += step_y;
            r += a;
            if (r >= b) {
              r -= b;
              if (is_wide) y += step_y;
              else x += step_x;
            }
          }
        }
      why:
        en: In a wide line, `r` starts at half of the short side. Swap `a` and `b` first, and set `r = b >> 1` after that.
        ja: 横長の線で、`r` が短い辺の半分から始まっています。先に `a` と `b` を入れ替え、そのあとで `r = b >> 1` としてください。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = abs(x1 - x0), b = abs(y1 - y0);
          bool is_wide = a > b;
          if (is_wide) {
            a = abs(y1 - y0);
            b = abs(x1 - x0);
          }
          int step_x = 1;
          if (x1 < x0) step_x = -1;
          int step_y = 1;
          if (y1 < y0) step_y = -1;
          int x = x0, y = y0, r = b >> 1;
          for (int i = 0; i <= b; i++) {
            plot(x, y);
            y += step_y;
            r += a;
            if (r >= b) {
              r -= b;
              x += step_x;
            }
          }
        }
      why:
        en: "A wide line comes out steep: `a` and `b` are swapped, but `x` and `y` have not swapped jobs. Set `is_wide` before the swap, and test it at both moves in the loop."
        ja: 横長の線が縦長になっています。`a` と `b` は入れ替わりましたが、`x` と `y` の役割がそのままです。入れ替える前に `is_wide` を求め、ループの中の 2 か所で場合分けしてください。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = abs(x1 - x0), b = abs(y1 - y0);
          bool is_wide = a > b;
          if (is_wide) {
            a = abs(y1 - y0);
            b = abs(x1 - x0);
          }
          int step_x = 1;
          if (x1 < x0) step_x = -1;
          int step_y = 1;
          if (y1 < y0) step_y = -1;
          int x = x0, y = y0, r = b >> 1;
          for (int i = 0; i <= b; i++) {
            plot(x, y);
            if (is_wide) x += step_x;
            else y += step_y;
            r += a;
            if (r >= b) {
              r -= b;
              x += step_x;
            }
          }
        }
      why:
        en: In a wide line, `y` never moves. There, a carry must move `y`, and not `x`.
        ja: 横長の線で、`y` が動いていません。横長の線の繰り上げでは、`x` ではなく `y` を進めます。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = abs(x1 - x0), b = abs(y1 - y0);
          bool is_wide = a > b;
          if (is_wide) {
            a = abs(y1 - y0);
            b = abs(x1 - x0);
          }
          int step_x = 1;
          if (x1 < x0) step_x = -1;
          int step_y = 1;
          if (y1 < y0) step_y = -1;
          int x = x0, y = y0, r = b >> 1;
          for (int i = 0; i <= b; i++) {
            plot(x, y);
            y += step_y;
            r += a;
            if (r >= b) {
              r -= b;
              if (is_wide) y += step_y;
              else x += step_x;
            }
          }
        }
      why:
        en: In a wide line, `x` never moves. There, every step must move `x`, and not `y`.
        ja: 横長の線で、`x` が動いていません。横長の線で毎回進めるのは、`y` ではなく `x` です。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = abs(x1 - x0), b = abs(y1 - y0);
          bool is_wide = a > b;
          if (is_wide) {
            a = abs(y1 - y0);
            b = abs(x1 - x0);
          }
          int step_x = 1;
          if (x1 < x0) step_x = -1;
          int step_y = 1;
          if (y1 < y0) step_y = -1;
          int x = x0, y = y0, r = b >> 1;
          for (int i = 0; i <= b; i++) {
            plot(x, y);
            if (is_wide) x++;
            else y += step_y;
            r += a;
            if (r >= b) {
              r -= b;
              if (is_wide) y += step_y;
              else x++;
            }
          }
        }
      why:
        en: Lines that go left are drawn to the right. Move `x` by `step_x`, which is −1 when `x1 < x0`.
        ja: 左へ向かう線が、右へ描かれています。`x` には `step_x` を足します。`x1 < x0` のときは −1 です。
    - code: |
        void draw_line(int x0, int y0, int x1, int y1) {
          int a = abs(x1 - x0), b = abs(y1 - y0);
          bool is_wide = a > b;
          if (is_wide) {
            a = abs(y1 - y0);
            b = abs(x1 - x0);
          }
          int step_x = 1;
          if (x1 < x0) step_x = -1;
          int step_y = 1;
          if (y1 < y0) step_y = -1;
          int x = x0, y = y0, r = 0;
          for (int i = 0; i <= b; i++) {
            plot(x, y);
            if (is_wide) x += step_x;
            else y += step_y;
            r += a;
            if (r >= b) {
              r -= b;
              if (is_wide) y += step_y;
              else x += step_x;
            }
          }
        }
      why:
        en: The directions are right, but the pixels are rounded down. Start `r` at half of the long side, `b >> 1`.
        ja: 向きは合っていますが、ピクセルの位置が切り捨てになっています。`r` を、長い辺の半分の `b >> 1` から始めてください。
  hints:
    - en: A line is wide if `a > b`. Then swap them, so that `b` is always the long side. Do this straight after the line that sets `a` and `b`, before `r` is set.
      ja: "`a > b` なら横長の線です。そのときは 2 つを入れ替えて、`b` がいつも長い辺になるようにします。書く場所は、`a` と `b` を求めた直後で、`r` の初期値を決める前です。"
    - en: "In a wide line `x` and `y` change jobs: `x` moves at every step, and `y` only at a carry."
      ja: 横長の線では、`x` と `y` の役割が入れ替わります。`x` は毎回進み、`y` は繰り上がったときだけ進みます。
    - en: Change `y += step_y;` to `if (is_wide) x += step_x; else y += step_y;`. In the carry, do it the other way round.
      ja: "`y += step_y;` を `if (is_wide) x += step_x; else y += step_y;` に変えます。繰り上げの中は、その逆にします。"
  solution:
    en: A wide line is a steep one with its axes swapped. The DDA stays the same, and only the two moves know the difference.
    ja: 横長の線は、縦長の線の軸を入れ替えたものです。DDA の部分は共通で、変わるのは 2 か所の進め方だけです。
