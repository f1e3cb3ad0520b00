- id: where
  kind: predict
  setup: x0=30&y0=40&dx=1.5&dy=0.5&controls=none&figures=variables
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
    - en: Only the first number of each pair matters. Those are $x_0 = 30$ and $dx = 1.5$.
      ja: 使うのは、それぞれの組の 1 つ目の数、$x_0 = 30$ と $dx = 1.5$ だけです。
    - en: It starts at 30, and 1.5 is added 40 times.
      ja: 30 から出発して、1.5 を 40 回足します。
  solution:
    en: $30 + 40 \times 1.5 = 90$. The ball gets there by adding 1.5 forty times.
    ja: $30 + 40 \times 1.5 = 90$ です。1.5 を 40 回足すと、この位置に着きます。

- id: write-position
  kind: write
  exercise: position
  setup: x0=20&y0=30&dx=1.5&dy=0.5&controls=none&figures=none
  question:
    en: The ball stands still. Change the `return` line to give its position one frame later. The names here are `position` and `velocity`, not `x` and `dx`.
    ja: ボールが動きません。`return` の行を書き換えて、1 フレーム後の位置を返してください。変数名は `x` と `dx` ではなく、`position` と `velocity` です。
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
    - en: Between `return` and `;`, add `position` and `velocity` with `+`.
      ja: "`return` と `;` の間に、`position` と `velocity` を `+` で足す式を書きます。"
  solution:
    en: "`position + velocity` is all of the motion. The lab calls it twice a frame, once for $x$ and once for $y$."
    ja: 移動の計算は `position + velocity` だけです。ラボはこの関数を、$x$ と $y$ について毎フレーム 1 回ずつ呼びます。

- id: speed
  kind: goal
  setup: aim=dy1&x0=20&y0=10&dx=2&controls=dx&figures=none
  keep:
    - aim
    - number
  frame: 0
  question:
    en: With $dy$ held at 1, set “dx” so that the ball's speed is exactly 1.25. You can drag its slider, or type a number.
    ja: $dy$ を 1 に固定したまま、ボールの速さがちょうど 1.25 になるように「dx」を決めてください。スライダーを動かしても、数を入力してもかまいません。
  conditions:
    - readout: speed
      min: 1.248
      unmet:
        en: The ball is too slow. Move $dx$ further from 0.
        ja: ボールが遅すぎます。$dx$ をもっと 0 から離しましょう。
    - readout: speed
      max: 1.252
      unmet:
        en: "The ball is too fast. Move $dx$ closer to 0: $dy$ adds to the speed too."
        ja: ボールが速すぎます。速さには $dy$ の分も加わるので、$dx$ をもっと 0 に近づけましょう。
  answer: dx=0.75&paused=1
  wrong: dx=1.25
  hints:
    - en: At $dx = 0$ the speed is 1, and at $dx = 1$ it is 1.41. Try in between.
      ja: 速さは、$dx = 0$ なら 1、$dx = 1$ なら 1.41 です。その間を試しましょう。
    - en: To work it out, $dx^2 + 1^2 = 1.25^2$. So $dx^2 = 0.5625$.
      ja: 計算で求めるなら、$dx^2 + 1^2 = 1.25^2$ から $dx^2 = 0.5625$ です。
  solution:
    en: $dx = \sqrt{1.5625 - 1} = 0.75$. $-0.75$ works too, going left.
    ja: $dx = \sqrt{1.5625 - 1} = 0.75$ です。左向きの $-0.75$ でも正解です。

- id: target
  kind: goal
  setup: aim=angle&x0=20&y0=140&angle=0&speed=1&frame=50&controls=angle,speed&figures=none
  keep:
    - aim
    - number
    - x0
    - y0
  frame: 50
  marks:
    - { x: 102.5, y: 82.5 }
  question:
    en: The ball starts at $(20, 140)$. Set “Angle” and “Speed” so that at frame 50 it is in the green ring at $(100, 80)$, to within a pixel.
    ja: ボールは $(20, 140)$ から出発します。フレーム 50 で目標 $(100, 80)$ から 1 ピクセル以内に来るように、「角度」と「速さ」を決めてください。
  conditions:
    # Direction, then distance, then the last pixel. Each reply relies on the conditions above it.
    - readout: speed
      min: 0.01
      drawn: false
      unmet:
        en: The ball is standing still. Raise “Speed”.
        ja: ボールが止まっています。「速さ」を上げましょう。
    - readout: launchHeading
      max: -0.001
      drawn: false
      unmet:
        en: The target is higher than the start, so aim up. Try an “Angle” between −90 and 0.
        ja: 目標は出発点より上にあるので、上をねらいます。「角度」を −90 と 0 の間にしてみましょう。
    - readout: launchHeading
      max: -35.6
      drawn: false
      unmet:
        en: The aim is too low. Move “Angle” to the left, until the blue path runs through the ring.
        ja: ねらいが低すぎます。青い軌道が輪を通るまで、「角度」を左へ動かしましょう。
    - readout: launchHeading
      min: -38.1
      drawn: false
      unmet:
        en: The aim is to the left of the target. Move “Angle” to the right, until the blue path runs through the ring.
        ja: ねらいが目標より左にそれています。青い軌道が輪を通るまで、「角度」を右へ動かしましょう。
    - readout: speed
      min: 1.95
      drawn: false
      unmet:
        en: The direction is good, but the ball has not got there by frame 50. Raise “Speed”.
        ja: 向きは合っていますが、フレーム 50 ではまだ目標に届きません。「速さ」を上げましょう。
    - readout: speed
      max: 2.05
      drawn: false
      unmet:
        en: The direction is good, but the ball passes the target before frame 50. Lower “Speed”.
        ja: 向きは合っていますが、フレーム 50 より前に目標を通り過ぎます。「速さ」を下げましょう。
    - readout: px
      min: 99
      unmet:
        en: Very close. Raise “Speed” a little.
        ja: あと少しです。「速さ」をわずかに上げましょう。
    - readout: px
      max: 101
      unmet:
        en: Very close. Lower “Speed” a little.
        ja: あと少しです。「速さ」をわずかに下げましょう。
    - readout: py
      max: 81
      unmet:
        en: Very close. Aim a little higher, with “Angle” about a degree further left.
        ja: あと少しです。「角度」を 1 度ほど左へ動かして、わずかに上をねらいましょう。
    - readout: py
      min: 79
      unmet:
        en: Very close. Aim a little lower, with “Angle” about a degree further right.
        ja: あと少しです。「角度」を 1 度ほど右へ動かして、わずかに下をねらいましょう。
  answer: angle=-37&speed=2&until=50
  wrong: angle=37&speed=2
  hints:
    - en: First turn “Angle” until the blue path runs through the target. Up is negative. Type the number for a fine change.
      ja: まず、青い軌道が目標を通るように「角度」を合わせます。上向きは負の角度です。細かく合わせるには、数を入力します。
    - en: The target is 80 to the right and 60 up, so it is $\sqrt{80^2 + 60^2} = 100$ pixels away. What speed covers that in 50 frames?
      ja: 目標は右に 80、上に 60 の所なので、距離は $\sqrt{80^2 + 60^2} = 100$ ピクセルです。これを 50 フレームで進む速さはいくつでしょうか。
    - en: The speed is 2. Try the angles from −35 to −40.
      ja: 速さは 2 です。角度は −35 から −40 までを試しましょう。
  solution:
    en: The distance is $\sqrt{80^2 + 60^2} = 100$, so the speed is $100 / 50 = 2$. At an angle of −37°, the velocity is about $(1.6, -1.2)$, and 50 frames of that make 80 to the right and 60 up.
    ja: 距離は $\sqrt{80^2 + 60^2} = 100$ なので、速さは $100 / 50 = 2$ です。角度を −37° にすると速度は約 $(1.6, -1.2)$ になり、50 フレームで右に 80、上に 60 進みます。

- id: int
  kind: choose
  setup: number=int&x0=20&y0=40&dx=1.9&dy=0.9&controls=none&figures=none
  question:
    en: A game stores its velocity in `int`, and is given $(1.9, 0.9)$. What does the ball do in each frame?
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
