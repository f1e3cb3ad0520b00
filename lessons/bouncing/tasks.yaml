- id: mirror
  kind: predict
  setup: offset=16&sliding=off&frame=105&controls=none&figures=none
  watch: frame=105&rate=1/32&until=106&figures=variables
  readout: x
  within: 0.02
  question:
    en: The ball is at $x$ = {{=x:2 at offset=16&sliding=off&frame=105}} with $dx$ = {{=dx:2 at offset=16&sliding=off&frame=105}}, and `high` is 230. What is $x$ one frame later, to two decimals?
    ja: ボールは $x$ = {{=x:2 at offset=16&sliding=off&frame=105}} にいて、$dx$ = {{=dx:2 at offset=16&sliding=off&frame=105}}、`high` は 230 です。1 フレーム後の $x$ を、小数第 2 位まで答えてください。
  slips:
    - answer: 231.12
      why:
        en: That is inside the wall. The bounce has yet to mirror it.
        ja: そこは壁の中です。このあと、位置を折り返します。
    - answer: 230
      why:
        en: That stops the ball at the wall, and loses the rest of the step.
        ja: それでは壁の位置で止まってしまい、残りの移動が失われます。
    - answer: 227.66
      why:
        en: That turns round a whole step early, before touching the wall.
        ja: それでは、壁に触れる前に向きを変えたことになります。
  hints:
    - en: First add the velocity. How far past 230 is that?
      ja: まず速度を足します。230 をどれだけ超えるでしょうか。
    - en: The ball ends up that same distance on the near side of 230.
      ja: ボールは、超えた分と同じ距離だけ、230 の手前に戻ります。
  solution:
    en: The step ends at 231.12, which is 1.12 too far. Mirrored, that is $2 \cdot 230 - 231.12 = 228.88$.
    ja: 速度を足すと 231.12 で、1.12 だけ行き過ぎます。折り返すと $2 \cdot 230 - 231.12 = 228.88$ です。

- id: aim
  kind: goal
  setup: speed=2&offset=0&controls=offset&figures=zones
  keep:
    - speed
  frame: 0
  question:
    en: Change “Serve from” until the ball's $dx$ is exactly −1. Its speed is 2.
    ja: ボールの $dx$ がちょうど −1 になるように、「サーブの位置」を決めてください。速さは 2 です。
  conditions:
    - readout: dx
      max: -1
      unmet:
        en: The ball must lean further left. Make “Serve from” smaller, below 0.
        ja: もっと左へ傾けます。「サーブの位置」を、マイナスの側へ動かしてください。
    - readout: dx
      min: -1
      unmet:
        en: It leans too far left. Move “Serve from” back toward 0.
        ja: 左へ傾きすぎです。「サーブの位置」を 0 のほうへ戻してください。
  answer: offset=-8&paused=1
  wrong: offset=-16
  hints:
    - en: Half of the speed must go sideways, so the ball must lean 30°. A negative $dx$ goes left.
      ja: 横向きの速度が速さの半分になるのは、30° 傾いたときです。$dx$ が負なら、左向きです。
    - en: 30° is four zones of 7.5°, and a zone is two pixels wide.
      ja: 30° は 7.5° の 4 区画分で、1 区画の幅は 2 ピクセルです。
  solution:
    en: Zone −4 leans 30° to the left, and covers the offsets −8 and −9. Its sine is 128/256, so $dx = -2 \cdot 0.5 = -1$.
    ja: 区画 −4 は左に 30° 傾き、位置 −8 と −9 がこれにあたります。サインは 128/256 なので、$dx = -2 \cdot 0.5 = -1$ です。

- id: play
  kind: goal
  setup: pilot=off&controls=none&figures=none
  question:
    en: Press play, and drag sideways on the screen to move the bar. Break 10 bricks in one game.
    ja: 再生ボタンを押し、画面を左右にドラッグしてバーを動かします。1 回のゲームで、ブロックを 10 個壊してください。
  conditions:
    - readout: playerScore
      min: 10
      unmet:
        en: You have not broken 10 yet. Bricks count from the moment that you first move the bar. Press play to go on.
        ja: まだ 10 個に届いていません。数えるのは、自分でバーを動かし始めてから壊したブロックです。再生を押すと続けられます。
  answer: input=0.1.1.0.0.0_70.24.0.0.0.179_52.24.0.0.0.206_62.24.0.0.0.194_119.24.0.0.0.184_58.24.0.0.0.111_52.24.0.0.0.138&until=600
  wrong: pilot=on&frame=900
  hints:
    - en: There is no time limit. You can pause to think, and the ends of the bar aim the ball.
      ja: 制限時間はありません。一時停止して考えてもかまいません。バーの端に当てると、ねらいをつけられます。
    - en: After a miss, drag the time bar back and play on from there.
      ja: ボールを落としたら、時間のバーを戻して、そこからやり直せます。
  solution:
    en: Get under the ball early, and meet it a little off the middle to send it toward fresh bricks. Here is a recorded game.
    ja: 早めにボールの下に入り、中央から少しずらして当てると、残っているブロックをねらえます。記録したプレイの例を見てみましょう。

- id: stuck
  kind: choose
  setup: sticking=on&frame=550&controls=none&figures=none
  question:
    en: The ball is stuck in a wall. Which change to `flip_between` makes sure that this cannot happen?
    ja: ボールが壁にめり込んでいます。これが確実に起きないようにするには、`flip_between` をどう直せばよいでしょうか。
  options:
    - text:
        en: Store the position in `float`.
        ja: 位置を `float` で持つ
      why:
        en: The numbers are not wrong. A ball in `float` would be just as deep in the wall, and be flipped just as often.
        ja: 数値の誤差が原因ではありません。`float` でも同じ深さまで入り込み、同じように反転を繰り返します。
    - text:
        en: Flip only if the ball is moving into the wall.
        ja: 壁に向かって動いているときだけ反転する
      correct: true
      why:
        en: A ball that is already on its way out is then left alone, however deep it is.
        ja: すでに外へ向かっているボールは、どれだけ深くにいても反転されなくなります。
    - text:
        en: Flip $dy$ as well as $dx$.
        ja: $dx$ と一緒に $dy$ も反転する
      why:
        en: That sends the ball back the way that it came, and it is still flipped again while it is inside.
        ja: ボールが来た道を戻るだけで、壁の中で反転を繰り返すことは変わりません。
    - text:
        en: Make the walls thicker.
        ja: 壁を厚くする
      why:
        en: This ball never gets near the far side of the wall, so its thickness does not matter.
        ja: このボールは壁の向こう側まで届いていないので、厚さは関係ありません。
  hints:
    - en: In every second frame the ball is heading out. What does the rule do then?
      ja: 2 フレームに 1 回は、ボールが外へ向かっています。そのとき、この関数は速度をどうするでしょうか。
    - en: A ball that is already heading out should be left alone.
      ja: すでに外へ向かっているボールは、そのままにしておくべきです。
  solution:
    en: The rule asks where the ball is, but not where it is going. Test the sign of the velocity too, or set the sign with `abs` as `bounce_between` does.
    ja: この関数はボールの位置だけを調べ、向きを調べていません。速度の符号も調べるか、`bounce_between` のように `abs` で符号を指定します。

- id: tunnel
  kind: goal
  setup: tunnelling=on&speed=4&offset=0&controls=speed&figures=none
  keep:
    - tunnelling
  frame: 600
  question:
    en: The ball is 4 pixels tall, and the bar is 3 thick. Find the _lowest_ “Speed” at which the ball can go through the bar. The check plays 600 frames.
    ja: ボールの高さは 4 ピクセル、バーの厚さは 3 ピクセルです。すり抜けが起きる**最小の**「速さ」を見つけてください。判定では 600 フレーム動かします。
  conditions:
    - readout: tunnels
      min: 1
      unmet:
        en: Raise “Speed” until one jump can clear the bar. If it is already well above that, the ball was lucky, so come back down.
        ja: 1 フレームでバーを越えられるまで、「速さ」を上げてください。すでに十分速いなら、たまたま毎回当たっただけなので、下げてみましょう。
    - readout: speed
      max: 7.1
      drawn: false
      unmet:
        en: It got through, but a slower ball can too. Lower “Speed”.
        ja: すり抜けましたが、もっと遅くてもすり抜けます。「速さ」を下げてください。
  answer: speed=7&frame=62&rate=1/8&until=72
  wrong: speed=12
  hints:
    - en: Draw the ball sitting on the bar, and again hanging just under it. How far has it moved?
      ja: バーの上に乗ったボールと、バーの真下に接したボールを描いてみましょう。どれだけ動いたでしょうか。
    - en: In one jump, its bottom edge must cross the bar's 3 pixels, and then go its own height further.
      ja: ボールの下の辺は、1 フレームでバーの厚さ 3 ピクセルを越え、さらにボールの高さの分だけ進む必要があります。
  solution:
    en: "The ball must clear its own height and the bar's in one jump: 4 + 3 = 7 pixels. At exactly 7 it takes a straight fall and just the right timing."
    ja: ボールの高さとバーの厚さを合わせた 4 + 3 = 7 ピクセルを、1 フレームで越える必要があります。ちょうど 7 では、真下に落ちてタイミングも合ったときにしか起きません。

- id: write-move
  kind: write
  exercise: move
  setup: speed=3&offset=15&controls=none&figures=none
  question:
    en: The ball only goes up and down, because `move_ball` adds 0 to its position. Make it add the ball's velocity. `ball` is a pointer.
    ja: "`move_ball` が位置に 0 を足しているので、ボールは上下にしか動きません。速度を足すように直してください。`ball` はポインタです。"
  given: |
    struct Axis {
      int position;
      int velocity;
    };
  starter: |
    void move_ball(struct Axis* ball) {
      ball->position += 0;
    }
  answer: |
    void move_ball(struct Axis* ball) {
      ball->position += ball->velocity;
    }
  slips:
    - code: |
        void move_ball(struct Axis* ball) {
          struct Axis copy = *ball;
          copy.position += copy.velocity;
        }
      why:
        en: "The ball has not moved. Add the velocity to `ball->position` itself: a change to a copy is lost when the function returns."
        ja: ボールが動いていません。`ball->position` そのものに速度を足してください。コピーを書き換えても、関数が終わると消えてしまいます。
    - code: |
        void move_ball(struct Axis* ball) {
          ball->position = ball->velocity;
        }
      why:
        en: "`=` throws the old position away. `+=` adds to it."
        ja: "`=` では、もとの位置が消えてしまいます。`+=` なら、もとの位置に足せます。"
    - code: |
        void move_ball(struct Axis* ball) {
          ball->velocity += ball->position;
        }
      why:
        en: That changes the velocity. What is to change goes on the left of `+=`.
        ja: これでは速度が変わってしまいます。`+=` の左には、変えたいほうを書きます。
  hints:
    - en: "`ball->position` is the position of the ball that `ball` points to. Its velocity is written in the same way."
      ja: "`ball->position` は、`ball` が指しているボールの位置です。速度も同じ形で書けます。"
    - en: Put `ball->velocity` in place of the 0.
      ja: 0 を `ball->velocity` に書き換えます。
  solution:
    en: The function returns nothing. Through the pointer, it changes the game’s own ball.
    ja: この関数は何も返しません。ポインタを通して、ゲームのボールそのものを書き換えます。

- id: write-step
  kind: write
  exercise: bounce
  setup: speed=3&offset=15&controls=none&figures=none
  question:
    en: Finish `step_ball`. If the position is now less than `low` or more than `high`, mirror it in that wall, and make the velocity point away from the wall.
    ja: "`step_ball` を完成させてください。位置が `low` より小さいか `high` より大きければ、その壁で折り返し、速度を壁から離れる向きにします。"
  given: |
    #include <stdint.h>
    #include <stdlib.h>

    typedef int32_t fix;

    struct Axis {
      int position;
      int velocity;
    };
  starter: |
    void step_ball(struct Axis* ball, fix low, fix high) {
      ball->position += ball->velocity;
    }
  answer: |
    void step_ball(struct Axis* ball, fix low, fix high) {
      ball->position += ball->velocity;
      if (ball->position < low) {
        ball->position = 2 * low - ball->position;
        ball->velocity = abs(ball->velocity);
      } else if (ball->position > high) {
        ball->position = 2 * high - ball->position;
        ball->velocity = -abs(ball->velocity);
      }
    }
  slips:
    - code: |
        void step_ball(struct Axis* ball, fix low, fix high) {
          ball->position += ball->velocity;
          if (ball->position < low) {
            ball->velocity = -ball->velocity;
          } else if (ball->position > high) {
            ball->velocity = -ball->velocity;
          }
        }
      why:
        en: The ball turns round, but is left inside the wall. Put it back outside, as far out as it had gone in.
        ja: 向きは変わりますが、ボールが壁の中に残っています。めり込んだ分だけ、外へ戻してください。
    - code: |
        void step_ball(struct Axis* ball, fix low, fix high) {
          ball->position += ball->velocity;
          if (ball->position < low) {
            ball->position = low;
            ball->velocity = abs(ball->velocity);
          } else if (ball->position > high) {
            ball->position = high;
            ball->velocity = -abs(ball->velocity);
          }
        }
      why:
        en: Stopping the ball at the wall loses the distance that it had gone in. Mirror that distance instead.
        ja: 壁の位置で止めると、めり込んだ分の距離が失われます。その距離を折り返してください。
    - code: |
        void step_ball(struct Axis* ball, fix low, fix high) {
          ball->position += ball->velocity;
          if (ball->position < low) {
            ball->position = 2 * low - ball->position;
            ball->velocity = -ball->velocity;
          } else if (ball->position > high) {
            ball->position = 2 * high - ball->position;
            ball->velocity = -ball->velocity;
          }
        }
      why:
        en: A sliding wall can catch a ball that is already leaving, and negating sends it back in. Set the sign outright, with `abs`.
        ja: 動く壁は、すでに離れつつあるボールに追いつくことがあります。そこで符号を反転すると、壁へ戻ってしまいます。`abs` で向きを決めてください。
    - code: |
        void step_ball(struct Axis* ball, fix low, fix high) {
          ball->position += ball->velocity;
          if (ball->position <= low) {
            ball->position = 2 * low - ball->position;
            ball->velocity = abs(ball->velocity);
          } else if (ball->position >= high) {
            ball->position = 2 * high - ball->position;
            ball->velocity = -abs(ball->velocity);
          }
        }
      why:
        en: A ball that lands exactly on the wall has not passed it yet. Use `<` and `>`.
        ja: ちょうど壁の位置に来たボールは、まだ越えていません。`<` と `>` を使ってください。
  hints:
    - en: A position that is d past `high` becomes `high - d`, and d is `position - high`.
      ja: "`high` を d だけ越えた位置は `high - d` に移ります。d は `position - high` です。"
    - en: After the low wall the velocity is `abs(ball->velocity)`, whatever it was before.
      ja: 壁 `low` で跳ね返ったあとの速度は、もとの向きに関係なく `abs(ball->velocity)` です。
    - en: For the low wall, write `if (ball->position < low) { ball->position = 2 * low - ball->position; ball->velocity = abs(ball->velocity); }`.
      ja: "`low` の側は `if (ball->position < low) { ball->position = 2 * low - ball->position; ball->velocity = abs(ball->velocity); }` です。"
  solution:
    en: "$2w - x$ is the mirrored position. Setting the sign, and not flipping it, keeps a ball that is leaving from being turned back."
    ja: "$2w - x$ が折り返した位置です。符号を反転するのではなく直接決めるので、離れつつあるボールが引き戻されません。"
