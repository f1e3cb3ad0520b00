- id: where
  kind: predict
  setup: x0=30&y0=40&dx=1.5&dy=0.5
  watch: until=40
  readout: x
  question:
    en: A ball starts at $(30, 40)$ with the velocity $(1.5, 0.5)$. What is its $x$ after 40 frames?
    ja: ボールが $(30, 40)$ から、速度 $(1.5, 0.5)$ で出発します。40 フレーム後の $x$ はいくつでしょうか。
  slips:
    - answer: 60
      why:
        en: That is how far it travels. It did not start at 0.
        ja: それは進んだ距離です。出発点は 0 ではありません。
    - answer: 31.5
      why:
        en: That is after one frame. The velocity is added in every frame.
        ja: それは 1 フレーム後の位置です。速度は毎フレーム足されます。
  hints:
    - en: Only $x_0$ and $dx$ matter here.
      ja: ここで必要なのは $x_0$ と $dx$ だけです。
    - en: Use $x_0 + n \cdot dx$ with $n = 40$.
      ja: $x_0 + n \cdot dx$ に $n = 40$ を入れてみましょう。
  solution:
    en: $30 + 40 \cdot 1.5 = 90$. The ball gets there by adding 1.5 forty times.
    ja: $30 + 40 \cdot 1.5 = 90$ です。1.5 を 40 回足すと、この位置に着きます。

- id: write-position
  kind: write
  exercise: position
  setup: x0=20&y0=30&dx=1.5&dy=0.5
  question:
    en: The ball now moves by your C, so it stands still. Change one line, so that `next_position` returns where the ball is one frame later.
    ja: ボールはこの C のコードで動くので、いまは止まっています。1 行だけ書き換えて、`next_position` が 1 フレーム後の位置を返すようにしてください。
  starter: |
    float next_position(float position, float velocity) {
      return position;
    }
  answer: |
    float next_position(float position, float velocity) {
      return position + velocity;
    }
  slips:
    - code: |
        float next_position(float position, float velocity) {
          return velocity;
        }
      why:
        en: That is only how far the ball goes. Add it to where the ball is.
        ja: それは 1 フレームに進む距離です。いまの位置に足してください。
    - code: |
        float next_position(float position, float velocity) {
          return position - velocity;
        }
      why:
        en: The ball goes backward. Add the velocity, and a negative one will go left by itself.
        ja: ボールが逆向きに進んでいます。速度は足してください。速度が負なら、足すだけで左へ進みます。
    - code: |
        float next_position(float position, float velocity) {
          return position * velocity;
        }
      why:
        en: In one frame the velocity is added once. Nothing is multiplied.
        ja: 1 フレームでは、速度を 1 回足すだけです。掛け算は使いません。
    - code: |
        float next_position(float position, float velocity) {
          return position + 1;
        }
      why:
        en: The ball always moves 1 pixel. Add `velocity` instead.
        ja: これでは、いつも 1 ピクセルずつ進みます。1 の代わりに `velocity` を足してください。
    - code: |
        float next_position(float position, float velocity) {
          int next = position + velocity;
          return next;
        }
      why:
        en: An `int` drops the fraction. Use `float`.
        ja: "`int` では小数部が切り捨てられます。`float` を使ってください。"
  hints:
    - en: A ball at 20 with a velocity of 4 is at 24 one frame later.
      ja: 位置が 20 で速度が 4 なら、1 フレーム後の位置は 24 です。
    - en: Write the sum between `return` and `;`.
      ja: "`return` と `;` の間に、足し算の式を書きます。"
  solution:
    en: "`position + velocity` is all of the motion. The lab calls it twice a frame, once for $x$ and once for $y$."
    ja: 移動の計算は `position + velocity` だけです。ラボはこの関数を、$x$ と $y$ について毎フレーム 1 回ずつ呼びます。

- id: speed
  kind: goal
  setup: aim=dy1&x0=20&y0=10&dx=2
  shows: [speed]
  keep:
    - aim
    - number
  frame: 0
  question:
    en: With $dy$ held at 1, set $dx$ so that the ball's speed is exactly 1.25.
    ja: $dy$ を 1 に固定したまま、ボールの速さがちょうど 1.25 になるように $dx$ を決めてください。
  conditions:
    - readout: speed
      min: 1.248
      unmet:
        en: The ball is too slow. Move $dx$ further from 0.
        ja: ボールが遅すぎます。$dx$ をもっと 0 から離しましょう。
    - readout: speed
      max: 1.252
      unmet:
        en: "The ball is too fast. The speed is not $dx$ itself: $dy$ adds to it."
        ja: ボールが速すぎます。速さは $dx$ そのものではなく、$dy$ の分も加わります。
  answer: dx=0.75&paused=1
  wrong: dx=1.25
  hints:
    - en: Square both sides of $s = \sqrt{dx^2 + dy^2}$.
      ja: $s = \sqrt{dx^2 + dy^2}$ の両辺を 2 乗してみましょう。
    - en: $dx^2 = 1.25^2 - 1^2$.
      ja: $dx^2 = 1.25^2 - 1^2$ です。
  solution:
    en: $dx = \sqrt{1.5625 - 1} = 0.75$. So does $-0.75$, going left.
    ja: $dx = \sqrt{1.5625 - 1} = 0.75$ です。左向きの $-0.75$ でも正解です。

- id: target
  kind: goal
  setup: aim=angle&x0=20&y0=140&angle=0&speed=1
  keep:
    - aim
    - number
    - x0
    - y0
  frame: 50
  marks:
    - { x: 103, y: 83, label: "(100, 80)" }
  question:
    en: The ball starts at $(20, 140)$. Choose an angle and a speed that put it within a pixel of $(100, 80)$ at frame 50.
    ja: ボールは $(20, 140)$ から出発します。フレーム 50 で $(100, 80)$ から 1 ピクセル以内に来るように、角度と速さを決めてください。
  conditions:
    - readout: speed
      min: 1.97
      max: 2.03
      drawn: false
      unmet:
        en: The speed is off. How far is it to the target, and in how many frames?
        ja: 速さが違います。目標までの距離と、使えるフレーム数を考えましょう。
    - readout: y
      min: 79
      max: 81
      unmet:
        en: The speed is right, but the ball ends too high or too low. Up is a negative angle.
        ja: 速さは合っていますが、高さが違います。上向きの角度は負です。
    - readout: x
      min: 99
      max: 101
      unmet:
        en: The height is right, but not $x$. Check the angle.
        ja: 高さは合っていますが、$x$ が違います。角度を確かめましょう。
  answer: angle=-37&speed=2&until=50
  wrong: angle=37&speed=2
  hints:
    - en: The ball must go 80 to the right and 60 up. How long is that path?
      ja: 右に 80、上に 60 進む必要があります。その距離はいくつでしょうか。
    - en: The path is 100 pixels long. For the angle, $\tan\theta = -60/80$.
      ja: 距離は 100 ピクセルです。角度は $\tan\theta = -60/80$ から求めます。
  solution:
    en: The distance is $\sqrt{80^2 + 60^2} = 100$, so the speed is $100 / 50 = 2$. The angle is $\arctan(-60/80) \approx -37^\circ$.
    ja: 距離は $\sqrt{80^2 + 60^2} = 100$ なので、速さは $100 / 50 = 2$ です。角度は $\arctan(-60/80) \approx -37^\circ$ です。

- id: int
  kind: choose
  setup: number=int&x0=20&y0=40&dx=1.9&dy=0.9
  question:
    en: A game stores its velocity in `int`, and is given $(1.9, 0.9)$. What does the ball do?
    ja: 速度を `int` で持つゲームに、速度 $(1.9, 0.9)$ を指定しました。ボールはどう動くでしょうか。
  options:
    - text:
        en: It moves by (2, 1).
        ja: (2, 1) ずつ動く
      why:
        en: That would be rounding. Storing a fraction in an `int` does not round; press play and see.
        ja: それは四捨五入した場合です。小数を `int` に入れても、四捨五入はされません。再生して確かめましょう。
    - text:
        en: It moves by (1, 0), exactly level.
        ja: (1, 0) ずつ、真横に動く
      correct: true
      why:
        en: Both fractions are dropped, so the ball is slower and its direction is lost.
        ja: どちらも小数部が捨てられるので、遅くなるうえに向きも変わります。
    - text:
        en: It keeps the right direction, but in jerks.
        ja: ぎくしゃくするが、正しい向きに動く
      why:
        en: For that, the fractions would have to add up from frame to frame, and an `int` has nowhere to keep them.
        ja: そうなるには小数部がフレームごとにたまる必要がありますが、`int` にはそれを残す場所がありません。
  hints:
    - en: What does `int dx = 1.9;` store in C?
      ja: C で `int dx = 1.9;` と書くと、何が保存されるでしょうか。
  solution:
    en: C drops the fraction, so 1.9 becomes 1 and 0.9 becomes 0. The same (1, 0) is then added in every frame.
    ja: C は小数部を捨てるので、1.9 は 1 に、0.9 は 0 になります。あとは毎フレーム、同じ (1, 0) が足されるだけです。
