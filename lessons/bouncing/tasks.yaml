- id: mirror
  kind: predict
  setup: offset=16&sliding=off&frame=105
  watch: frame=105&rate=1/32&until=106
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
  setup: speed=2&offset=0
  shows: [dx]
  keep:
    - speed
  frame: 0
  question:
    en: At a speed of 2, serve the ball so that its $dx$ is exactly −1.
    ja: 速さ 2 のまま、$dx$ がちょうど −1 になるように「サーブの位置」を決めてください。
  conditions:
    - readout: dx
      max: -0.01
      unmet:
        en: The ball must lean to the left, so serve from left of the middle.
        ja: 左に飛ばしたいので、中央より左からサーブします。
    - readout: dx
      min: -1
      max: -1
      unmet:
        en: It goes left, but $dx$ is not −1. Which angle has a sine of one half?
        ja: 左には飛びますが、$dx$ が −1 ではありません。サインが 2 分の 1 になる角度は何度でしょうか。
  answer: offset=-8&paused=1
  wrong: offset=-16
  hints:
    - en: $dx = s \sin\theta$, so $\sin\theta = -1/2$.
      ja: $dx = s \sin\theta$ なので、$\sin\theta = -1/2$ です。
    - en: 30° is four zones of 7.5°, and a zone is two pixels wide.
      ja: 30° は 7.5° の 4 区画分で、1 区画の幅は 2 ピクセルです。
  solution:
    en: Zone −4 leans 30° to the left, and covers the offsets −8 and −9. Its sine is 128/256, so $dx = -2 \cdot 0.5 = -1$.
    ja: 区画 −4 は左に 30° 傾き、位置 −8 と −9 がこれにあたります。サインは 128/256 なので、$dx = -2 \cdot 0.5 = -1$ です。

- id: play
  kind: goal
  setup: pilot=off
  question:
    en: Now play. Set the lab up, press play, and break 10 bricks in one game. Aim with the ends of the bar.
    ja: 実際に遊んでみましょう。ラボを準備して再生し、1 回のゲームでブロックを 10 個壊してください。バーの端を使うと、ねらいをつけられます。
  conditions:
    - readout: playerScore
      min: 10
      unmet:
        en: You have not broken 10 yet. Bricks count from the moment that you first move the bar. Press play to go on.
        ja: まだ 10 個に届いていません。数えるのは、自分でバーを動かし始めてから壊したブロックです。再生を押すと続けられます。
  answer: input=0.1.1.0.0.0_70.24.0.0.0.179_52.24.0.0.0.206_62.24.0.0.0.194_119.24.0.0.0.184_58.24.0.0.0.111_52.24.0.0.0.138&until=600
  wrong: pilot=on&frame=900
  hints:
    - en: There is no time limit. You can lower the playback speed, or pause to think.
      ja: 制限時間はありません。再生速度を下げたり、一時停止して考えたりできます。
    - en: After a miss, drag the time bar back and play on from there.
      ja: ボールを落としたら、時間のバーを戻して、そこからやり直せます。
  solution:
    en: Get under the ball early, and meet it a little off the middle to send it toward fresh bricks. Here is a recorded game.
    ja: 早めにボールの下に入り、中央から少しずらして当てると、残っているブロックをねらえます。記録したプレイの例を見てみましょう。

- id: stuck
  kind: choose
  setup: sticking=on&frame=550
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
        en: Thick walls help against tunnelling. This ball never gets near the far side.
        ja: 厚い壁は、すり抜けの対策です。このボールは、壁の向こう側には届いていません。
  hints:
    - en: Step forward. In every second frame the ball is heading out. What does the rule do then?
      ja: 1 フレームずつ進めると、2 回に 1 回はボールが外へ向かっています。そのとき、この関数は速度をどうするでしょうか。
  solution:
    en: The rule asks where the ball is, but not where it is going. Test the sign of the velocity too, or set the sign with `abs` as `bounce_between` does.
    ja: この関数はボールの位置だけを調べ、向きを調べていません。速度の符号も調べるか、`bounce_between` のように `abs` で符号を指定します。

- id: tunnel
  kind: goal
  setup: tunnelling=on&speed=4&offset=0
  keep:
    - tunnelling
  frame: 600
  question:
    en: With the tunnelling bug on, find the _lowest_ speed at which the ball can pass through the bar. The ball is 4 pixels tall, and the bar is 3 thick. The check plays 600 frames.
    ja: 「すり抜けバグ」をオンにしたまま、ボールがバーをすり抜ける**最小の**速さを見つけてください。判定では 600 フレーム動かします。ボールの高さは 4 ピクセル、バーの厚さは 3 ピクセルです。
  conditions:
    - readout: tunnels
      min: 1
      unmet:
        en: The ball never got through. Either its step is too short to jump the bar, or it was lucky every time.
        ja: 一度もすり抜けませんでした。1 歩が短くてバーを越えられないか、たまたま毎回当たったかのどちらかです。
    - readout: speed
      max: 7.1
      unmet:
        en: It got through, but a slower ball can too.
        ja: すり抜けましたが、もっと遅くてもすり抜けます。
  answer: speed=7&frame=62&rate=1/8&until=72
  wrong: speed=12
  hints:
    - en: The longest step down is that of a ball that falls straight.
      ja: 縦の 1 歩がいちばん長くなるのは、ボールが真下に落ちるときです。
    - en: It must go from just touching the top of the bar to just touching its underside.
      ja: バーの上面にちょうど接する位置から、下面にちょうど接する位置まで、1 歩で進む必要があります。
  solution:
    en: "The ball must clear its own height and the bar's in one step: 4 + 3 = 7 pixels. At exactly 7 it takes a straight fall and just the right timing."
    ja: ボールの高さとバーの厚さを合わせた 4 + 3 = 7 ピクセルを、1 歩で越える必要があります。ちょうど 7 では、真下に落ちてタイミングも合ったときにしか起きません。

- id: write-move
  kind: write
  exercise: move
  setup: speed=3&offset=15&controls=speed,offset,sliding,pilot
  question:
    en: Your `move_ball` should move the ball sideways, but so far it adds 0. `ball` is a pointer to the ball. Add its velocity to its position.
    ja: ボールの横方向の動きはこの `move_ball` が決めるので、いまは上下にしか動きません。`ball` はボールを指すポインタです。位置に速度を足してください。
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
  setup: speed=3&offset=15&controls=speed,offset,sliding,pilot
  question:
    en: Finish `step_ball`, which moves the ball one frame along one axis. If its position ends up less than `low` or greater than `high`, mirror its position in that wall and make its velocity point away from the wall. Exactly on a wall is not past it. The game’s ball uses your function sideways.
    ja: ボールを 1 つの軸で 1 フレーム動かす `step_ball` を完成させてください。動いた先が `low` より小さいか `high` より大きければ、位置をその壁で折り返し、速度を壁から離れる向きにします。ちょうど壁の位置にあるときは、越えていないものとします。ゲームのボールの横方向の動きには、この関数が使われます。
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
  solution:
    en: "`2 * wall - position` is the mirror image. Setting the sign, and not flipping it, keeps a ball that is leaving from being turned back."
    ja: "`2 * wall - position` が折り返した位置です。符号を反転するのではなく直接決めるので、離れつつあるボールが引き戻されません。"
