- id: which
  kind: choose
  setup: race=on&number=fixed&aim=xy&x0=0&dx=1/3&dy=0&frame=600&controls=none&figures=none
  question:
    en: At which of these velocities does a ball in 24.8 never drift?
    ja: 次のうち、24.8 のボールがまったくずれない速度はどれでしょうか。
  options:
    - text:
        en: "0.2"
        ja: "0.2"
      why:
        en: It looks short, but $0.2 \times 256 = 51.2$, which is not whole.
        ja: きりのよい数に見えますが、$0.2 \times 256 = 51.2$ で、整数になりません。
    - text:
        en: 1/6
        ja: 1/6
      why:
        en: 256 cannot be divided by 6. A sixth is 42.66… 256ths.
        ja: 256 は 6 で割り切れません。6 分の 1 は、256 分の 1 が 42.66… 個分です。
    - text:
        en: "0.375"
        ja: "0.375"
      correct: true
      why:
        en: That is 3/8, which is exactly 96/256.
        ja: 0.375 は 3/8 で、ちょうど 96/256 です。
    - text:
        en: 1/512
        ja: 1/512
      why:
        en: The denominator is a power of two, but it needs nine fraction bits, and 24.8 has eight.
        ja: 分母は 2 の累乗ですが、小数部に 9 ビット必要です。24.8 には 8 ビットしかありません。
  hints:
    - en: The velocity must be a whole number of 256ths.
      ja: 速度が、256 分の 1 のちょうど何個分かになっている必要があります。
    - en: Multiply each by 256. Which gives a whole number?
      ja: それぞれに 256 を掛けてみましょう。整数になるのはどれでしょうか。
  solution:
    en: A velocity is exact in 24.8 if 256 times it is whole. $0.375 \times 256 = 96$. The others give 51.2, 42.67 and 0.5.
    ja: 256 倍して整数になる速度なら、24.8 で正確に表せます。$0.375 \times 256 = 96$ です。ほかの 3 つは 51.2、42.67、0.5 になります。

- id: remainder
  kind: predict
  setup: ax=3&bx=7&ay=0&by=1&x0=100&y0=77&rounding=truncate&controls=none&figures=variables
  watch: rate=1/32&until=10
  readout: rx
  question:
    en: A DDA with $A = 3$ and $B = 7$ starts at $r = 0$. What is $r$ after 10 steps?
    ja: $A = 3$、$B = 7$ の DDA を $r = 0$ から動かします。10 ステップ後の $r$ はいくつでしょうか。
  slips:
    - answer: 4
      why:
        en: That is how many carries there are, so it is what $q$ gains. What is left over?
        ja: それは繰り上げの回数、つまり $q$ が増える量です。残る余りはいくつでしょうか。
    - answer: 30
      why:
        en: That is all that was added, but each carry takes 7 away again.
        ja: それは足した量の合計です。繰り上げのたびに 7 が引かれます。
  hints:
    - en: The first steps give $r$ = 3, 6, 2.
      ja: 最初の 3 ステップで、$r$ は 3、6、2 と変わります。
    - en: Ten steps add 30 in all, and each carry takes 7 away. What is left when you divide 30 by 7?
      ja: 10 ステップで合計 30 を足し、繰り上げのたびに 7 を引きます。30 を 7 で割った余りはいくつでしょうか。
  solution:
    en: $30 = 4 \times 7 + 2$, so $q$ has gained 4 and $r$ is 2.
    ja: $30 = 4 \times 7 + 2$ なので、$q$ は 4 増え、$r$ は 2 です。

- id: borrow
  kind: predict
  setup: ax=-7&bx=4&ay=0&by=1&x0=100&y0=77&rounding=truncate&controls=none&figures=variables
  watch: rate=1/32&until=3
  readout: qx
  question:
    en: A DDA with $A = -7$ and $B = 4$ starts at $q = 100$ and $r = 0$. What is $q$ after 3 steps?
    ja: $A = -7$、$B = 4$ の DDA を $q = 100$、$r = 0$ から動かします。3 ステップ後の $q$ はいくつでしょうか。
  slips:
    - answer: 95
      why:
        en: That would leave $r = -1$. The remainder may not be negative, so there is one more borrow.
        ja: それでは $r = -1$ が残ります。余りは負にできないので、もう 1 回繰り下げます。
    - answer: 97
      why:
        en: That borrows once a step. This ball is faster than a pixel a frame.
        ja: それは 1 ステップに 1 回だけ繰り下げた場合です。このボールは、毎フレーム 1 ピクセルより速く動きます。
    - answer: 94.75
      why:
        en: That is the position. $q$ is its whole part.
        ja: それは位置です。$q$ はその整数部です。
  hints:
    - en: After the first step $r$ is −7. How many borrows of 4 bring it to 0 or more?
      ja: 1 ステップ目で $r$ は −7 になります。0 以上にするには、4 を何回足せばよいでしょうか。
    - en: After one step $q$ is 98 and $r$ is 1. Do the same twice more.
      ja: 1 ステップ後は $q$ が 98、$r$ が 1 です。同じことを、あと 2 回繰り返します。
  solution:
    en: $(q, r)$ goes to $(98, 1)$, $(96, 2)$ and $(94, 3)$. That is $94 + 3/4$, which is $100 - 21/4$.
    ja: $(q, r)$ は $(98, 1)$、$(96, 2)$、$(94, 3)$ と変わります。$94 + 3/4$ は $100 - 21/4$ と等しい値です。

- id: arrive
  kind: goal
  setup: ax=75&bx=300&ay=50&by=300&x0=10&y0=20&frame=300&controls=ax,ay&figures=none
  keep:
    - number
    - aim
    - x0
    - y0
  frame: 300
  marks:
    - { x: 152.5, y: 132.5, label: "(150, 130)" }
  question:
    en: "The ball starts at $(10, 20)$, and both $B$ are 300. Choose “x: A” and “y: A” so that it is exactly on the target, $(150, 130)$, at frame 300."
    ja: "ボールは $(10, 20)$ から出発し、$B$ はどちらも 300 です。フレーム 300 でちょうど目標 $(150, 130)$ に着くように、「x: A」と「y: A」を決めてください。"
  conditions:
    - readout: x
      min: 150
      unmet:
        en: "The ball ends left of the target. Make “x: A” larger: it is the distance to go right."
        ja: "ボールは目標より左です。右へ進む距離「x: A」を大きくしましょう。"
    - readout: x
      max: 150
      unmet:
        en: "The ball ends right of the target. Make “x: A” smaller. The ball starts at 10, not at 0."
        ja: "ボールは目標より右です。「x: A」を小さくしましょう。出発点は 0 ではなく 10 です。"
    - readout: y
      min: 130
      unmet:
        en: "$x$ is correct, but the ball ends above the target. Make “y: A” larger: it is the distance to go down."
        ja: "$x$ は合っていますが、ボールは目標より上です。下へ進む距離「y: A」を大きくしましょう。"
    - readout: y
      max: 130
      unmet:
        en: "$x$ is correct, but the ball ends below the target. Make “y: A” smaller. The ball starts at 20, not at 0."
        ja: "$x$ は合っていますが、ボールは目標より下です。「y: A」を小さくしましょう。出発点は 0 ではなく 20 です。"
  answer: ax=140&ay=110&rate=2&until=300
  wrong: ax=150&ay=130
  hints:
    - en: The ball does not start at 0. How far is it from 10 to 150, and from 20 to 130?
      ja: 出発点は 0 ではありません。10 から 150 まで、20 から 130 までの距離は、それぞれいくつでしょうか。
    - en: $B$ is the number of frames, so $A$ is the distance.
      ja: $B$ がフレーム数なので、$A$ は進む距離になります。
  solution:
    en: $150 - 10 = 140$ and $130 - 20 = 110$, so the velocity is (140/300, 110/300).
    ja: $150 - 10 = 140$、$130 - 20 = 110$ なので、速度は (140/300, 110/300) です。

- id: write-step
  kind: write
  exercise: dda
  setup: ax=4&bx=3&ay=-2&by=7&controls=none&figures=none
  question:
    en: Add a carry and a borrow, so that `r` always ends from 0 to `b - 1`. `a` may be negative, or larger than `b`.
    ja: "繰り上げと繰り下げを書き足し、`r` を 0 以上 `b - 1` 以下に戻してください。`a` は負のことも、`b` より大きいこともあります。"
  given: |
    struct Dda {
      int q, r;
      int a, b;
    };
  starter: |
    void dda_step(struct Dda* x) {
      x->r += x->a;
    }
  answer: |
    void dda_step(struct Dda* x) {
      x->r += x->a;
      while (x->r >= x->b) {
        x->r -= x->b;
        x->q += 1;
      }
      while (x->r < 0) {
        x->r += x->b;
        x->q -= 1;
      }
    }
  slips:
    - code: |
        void dda_step(struct Dda* x) {
          x->r += x->a;
          while (x->r >= x->b) {
            x->r -= x->b;
            x->q += 1;
          }
        }
      why:
        en: "Going forward works. A negative `a` takes `r` below 0, and that needs the mirror of the carry: a borrow."
        ja: 正の向きには正しく動きます。`a` が負だと `r` が 0 を下回るので、繰り上げの逆、つまり繰り下げが必要です。
    - code: |
        void dda_step(struct Dda* x) {
          x->r += x->a;
          if (x->r >= x->b) {
            x->r -= x->b;
            x->q += 1;
          }
          if (x->r < 0) {
            x->r += x->b;
            x->q -= 1;
          }
        }
      why:
        en: One `if` carries only once. A step of more than a pixel needs a `while`.
        ja: "`if` では 1 回しか繰り上がりません。1 ステップで 1 ピクセルより多く進むには、`while` が必要です。"
    - code: |
        void dda_step(struct Dda* x) {
          x->r += x->a;
          while (x->r > x->b) {
            x->r -= x->b;
            x->q += 1;
          }
          while (x->r < 0) {
            x->r += x->b;
            x->q -= 1;
          }
        }
      why:
        en: When `r` equals `b` the fraction is a whole pixel, so it must carry too. Use `>=`.
        ja: "`r` が `b` と等しいとき、端数はちょうど 1 ピクセルなので、これも繰り上げます。`>=` を使ってください。"
    - code: |
        void dda_step(struct Dda* x) {
          x->r += x->a;
          x->q += x->r / x->b;
          x->r %= x->b;
        }
      why:
        en: In C, `/` and `%` cut toward zero, so a negative `r` stays negative. It needs a borrow. A GBA also has no divide instruction.
        ja: C の `/` と `%` は 0 の方向へ切り捨てるので、負の `r` は負のままです。繰り下げが必要です。また、GBA には割り算の命令がありません。
    - code: |
        void dda_step(struct Dda* x) {
          x->r += x->a;
          if (x->r >= x->b) {
            x->r -= x->b;
            x->q += 1;
          }
        }
      why:
        en: This is right only for 0 ≤ a < b. A larger step needs more than one carry, and a negative one a borrow.
        ja: これで正しいのは 0 ≤ a < b のときだけです。a がもっと大きいと 2 回以上の繰り上げが、負だと繰り下げが必要です。
  hints:
    - en: While `r` is at least `b`, move one pixel from the remainder to `q`.
      ja: "`r` が `b` 以上の間、余りから 1 ピクセル分を `q` に移します。"
    - en: The carry is `while (x->r >= x->b) { x->r -= x->b; x->q += 1; }`.
      ja: 繰り上げは `while (x->r >= x->b) { x->r -= x->b; x->q += 1; }` です。
    - en: A second loop does the opposite while `r` is below 0.
      ja: もう 1 つのループで、`r` が 0 より小さい間、その逆を行います。
  solution:
    en: Neither loop changes `q + r / b`. They only move whole pixels between the two parts, until the remainder is in range.
    ja: どちらのループも `q + r / b` の値は変えません。余りが範囲に入るまで、整数部と余りの間で 1 ピクセル分ずつ移しているだけです。
