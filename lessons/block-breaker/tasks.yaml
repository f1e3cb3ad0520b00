- id: files
  kind: program
  from: time-and-frames/interrupt
  question:
    en: In `main.c`, include `"game.h"`. Call `start_game()` just before the loop, and `step_game()` in the loop, after the racket has moved.
    ja: '`main.c` で `"game.h"` をインクルードし、ループの直前で `start_game()` を、ラケットを動かしたあとで `step_game()` を呼びます。'
  starter:
    - with-blocks
  readOnly: [game.h, game.c]
  answer:
    - file: main.c
      old: "#include <gba.h>"
      new: |
        #include <gba.h>
        #include "game.h"
    - file: main.c
      old: while (1) {
      new: |
        start_game();
        while (1) {
    - file: main.c
      old: move_racket();
      new: |
        move_racket();
        step_game();
  checks:
    - title:
        en: There are 27 blocks, each 24 × 10
        ja: 24 × 10 のブロックが 27 個ある
      steps:
        - wait 10 frames
        - variable: blocks_left
          is: 27
          unmet:
            en: Call `start_game();` before the loop.
            ja: ループの前で `start_game();` を呼んでください。
        - count: not black
          region: [0, 20, 240, 44]
          is: 6480
          unmet:
            en: Your `draw_box` must draw a box of any size, in the colour that it is given.
            ja: "`draw_box` は、どんな大きさの四角でも、渡された色で描ける必要があります。"
    - title:
        en: "`start_game` is called only once"
        ja: "`start_game` が 1 回だけ呼ばれる"
      steps:
        - wait 10 frames
        - variable: games_started
          is: 1
      unmet:
        en: It belongs before the loop, and not in it.
        ja: ループの中ではなく、前に書きます。
    - title:
        en: "`step_game` is called once in each frame"
        ja: "`step_game` が毎フレーム 1 回呼ばれる"
      steps:
        - wait 10 frames
        - wait 10 frames
        - variable: game_steps
          change: true
          is: 10
    - title:
        en: The compiler has no warnings
        ja: コンパイラの警告がない
      steps:
        - wait 1 frame
        - warnings: none
  slips:
    - code:
        - file: main.c
          old: step_game();
          new: ""
      why:
        en: "`step_game();` must be inside the loop, so that it runs in every frame."
        ja: "`step_game();` は、毎フレーム実行されるようにループの中に書きます。"
    - code:
        - file: main.c
          old: '#include "game.h"'
          new: ""
      why:
        en: It runs, but `main.c` only guesses what those functions take and return. Include `"game.h"`, so that the compiler can check.
        ja: '動いてはいますが、`main.c` は関数の引数と戻り値を推測しているだけです。`"game.h"` をインクルードして、コンパイラが確かめられるようにしてください。'
  hints:
    - en: 'Your own headers go in quotes: `#include "game.h"`, under the other `#include`.'
      ja: 自分のヘッダは引用符で囲みます。いまある `#include` の下に `#include "game.h"` と書きます。
    - en: If an error names `draw_box` or `racket_x`, make yours match `game.h` exactly, with no `static`.
      ja: "`draw_box` や `racket_x` についてのエラーが出たら、`game.h` の宣言とぴったり同じにして、`static` は外してください。"
  solution:
    en: "`main.c` needs to know only two of the game’s functions. From now on the game can grow without it."
    ja: "`main.c` が知っていればよいのは、ゲームの 2 つの関数だけです。この先は、`main.c` を変えずにゲームを大きくできます。"

- id: ball
  kind: program
  from: files
  question:
    en: Write `move_axis` in `ball.c`. Add the velocity. If the position is less than `low` or more than `high`, mirror it and turn the velocity round. Serve with A (X on a keyboard).
    ja: "`ball.c` の `move_axis` を書きます。速度を足し、`low` より小さいか `high` より大きければ、位置を折り返して速度を反転します。サーブは A（キーボードの X）です。"
  starter:
    - with-ball
    - file: game.h
      new: |
        typedef int fix; // counts 256ths // ja: 単位は 256 分の 1

        struct Axis {
          fix position;
          fix velocity;
        };

        struct Ball {
          struct Axis x, y;
        };

        // ball.c
        void move_axis(struct Axis* axis, fix low, fix high);

        // play.c
        extern struct Ball ball;
        int overlaps(struct Box a, struct Box b);
        struct Box ball_box(void);
        int ball_is_lost(void);
        void hold_ball(void);
        void fly_ball(void);

        // graphics.c
        void start_graphics(void);
        void draw_graphics(void);
  readOnly: [play.c, graphics.c]
  answer:
    - file: ball.c
      old: |
        // Add the velocity, and bounce. // ja: 速度を足して、跳ね返らせます。
      new: |
        axis->position += axis->velocity;
        if (axis->position < low) {
          axis->position = 2 * low - axis->position;
          axis->velocity = -axis->velocity;
        } else if (axis->position > high) {
          axis->position = 2 * high - axis->position;
          axis->velocity = -axis->velocity;
        }
  checks:
    - title:
        en: Each step adds the velocity
        ja: 1 歩ごとに速度が足される
      steps:
        - wait 10 frames, then press A
        - wait 10 frames
        - variable: ball.x.position
          change: true
          is: 2560
        - variable: ball.y.position
          change: true
          is: -4440
    - title:
        en: It bounces off the ceiling, at `low`
        ja: 天井（`low`）で跳ね返る
      steps:
        - wait 10 frames, then press A
        - wait 10 frames
        - wait 70 frames
        - variable: ball.y.velocity
          is: 222
        - variable: ball.y.position
          is: 4732
          unmet:
            en: "Mirror the position: `2 * low - axis->position`."
            ja: 位置を `2 * low - axis->position` に折り返します。
    - title:
        en: It bounces off the right wall, at `high`
        ja: 右の壁（`high`）で跳ね返る
      steps:
        - hold Right for 45 frames, then press A
        - wait 20 frames
        - variable: ball.x.velocity
          is: -128
        - variable: ball.x.position
          is: 58112
          unmet:
            en: "Mirror the position: `2 * high - axis->position`."
            ja: 位置を `2 * high - axis->position` に折り返します。
  slips:
    - code:
        - file: ball.c
          old: axis->position = 2 * low - axis->position;
          new: axis->position = low;
      why:
        en: That stops the ball at the wall, and loses the rest of its step. If it went 3 past the wall, bring it 3 back from the wall.
        ja: それでは壁の位置で止まり、残りの移動が失われます。入り込んだ分だけ、手前に戻してください。
    - code:
        - file: ball.c
          old: axis->position += axis->velocity;
          new: axis->position += axis->velocity >> 8;
      why:
        en: The position counts 256ths too, so add the velocity as it is.
        ja: 位置も 256 分の 1 が単位なので、速度はそのまま足します。
  hints:
    - en: Begin with `axis->position += axis->velocity;`. `low` and `high` are in 256ths already, so nothing needs a shift.
      ja: 最初は `axis->position += axis->velocity;` です。`low` と `high` も 256 分の 1 が単位なので、シフトは要りません。
    - en: If the position is less than `low`, set it to `2 * low - axis->position`, and the velocity to `-axis->velocity`. Do likewise for `high`.
      ja: 位置が `low` より小さければ、位置を `2 * low - axis->position` に、速度を `-axis->velocity` にします。`high` も同様です。
  solution:
    en: One function serves both x and y. For now the ball goes through the blocks, and rubs them out as it passes.
    ja: ひとつの関数で、x にも y にも使えます。いまはまだ、ボールはブロックを素通りし、通った跡を消していきます。

- id: overlap
  kind: write
  question:
    en: Write `overlaps`. It returns 1 if the boxes share a pixel, and 0 if not. Boxes that only lie side by side share none.
    ja: 2 つの四角が重なれば 1、重ならなければ 0 を返します。となり合うだけなら 0 です。
  given: |
    struct Box { int x, y, width, height; };
  function: int overlaps(struct Box a, struct Box b)
  cases:
    - "{0, 0, 8, 8}, {4, 4, 8, 8}"
    - "{0, 0, 8, 8}, {20, 0, 8, 8}"
    - "{0, 0, 8, 8}, {0, 20, 8, 8}"
    - "{0, 20, 8, 8}, {0, 0, 8, 8}"
    - "{0, 0, 8, 8}, {8, 0, 8, 8}"
    - "{0, 0, 8, 8}, {0, 8, 8, 8}"
    - "{0, 4, 20, 2}, {8, 0, 2, 20}"
  random:
    a: "{0..12, 0..12, 1..10, 1..10}"
    b: "{0..12, 0..12, 1..10, 1..10}"
  starter: |
    int overlaps(struct Box a, struct Box b) {
      return 0;
    }
  answer: |
    int overlaps(struct Box a, struct Box b) {
      return a.x < b.x + b.width && b.x < a.x + a.width &&
             a.y < b.y + b.height && b.y < a.y + a.height;
    }
  slips:
    - code: |
        int overlaps(struct Box a, struct Box b) {
          return a.x < b.x + b.width && b.x < a.x + a.width;
        }
      why:
        en: That tests only across. The boxes must overlap downward too.
        ja: 横しか調べていません。縦にも重なっている必要があります。
    - code: |
        int overlaps(struct Box a, struct Box b) {
          return a.x <= b.x + b.width && b.x <= a.x + a.width &&
                 a.y <= b.y + b.height && b.y <= a.y + a.height;
        }
      why:
        en: A box of width 8 at 0 ends at pixel 7, so one at 8 only lies beside it. Use `<`.
        ja: 位置 0、幅 8 の四角は 7 で終わるので、位置 8 の四角はとなりにあるだけです。`<` を使いましょう。
  hints:
    - en: The text has the test for across. Write the same with `y` and `height`.
      ja: 横の判定は本文にあります。同じ式を `y` と `height` でも書きます。
    - en: Join all four comparisons with `&&`.
      ja: 4 つの比較を、すべて `&&` でつなぎます。
  solution:
    en: "There are four ways to miss: to the left, to the right, above and below. Each comparison rules one out."
    ja: 外れ方は、左、右、上、下の 4 通りです。比較 1 つが、そのうち 1 通りを除きます。

- id: break
  kind: program
  from: ball
  question:
    en: Write `break_block`, at the end of `blocks.c`. Break the first standing block that overlaps `ball`, and return 1. With none, return 0.
    ja: "`blocks.c` の最後にある `break_block` を書きます。残っているブロックのうち、`ball` と重なる最初の 1 個を壊して 1 を返します。なければ 0 です。"
  answer:
    - file: blocks.c
      old: |
        // Left for the task that breaks the blocks. // ja: ブロックを壊す課題で、ここを書きます。
        int break_block(struct Box ball) {
      new: |
        int break_block(struct Box ball) {
          for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
              if (alive[row][column] &&
                  overlaps(ball, box_of(row, column))) {
                alive[row][column] = 0;
                draw_block(row, column, 0);
                blocks_left--;
                return 1;
              }
            }
          }
  checks:
    - title:
        en: The ball breaks one block, and turns round
        ja: ボールがブロックを 1 個壊して、向きを変える
      steps:
        - wait 10 frames, then press A
        - wait 60 frames
        - variable: blocks_left
          is: 26
        - variable: ball.y.velocity
          is: 222
          unmet:
            en: Return 1 when a block has been broken.
            ja: ブロックを壊したら 1 を返します。
    - title:
        en: That block is gone from the screen
        ja: そのブロックが画面から消える
      steps:
        - wait 10 frames, then press A
        - wait 60 frames
        - count: not black
          region: [0, 20, 240, 40]
          is: 6240
    - title:
        en: Each call breaks one block, and never the same one twice
        ja: 1 回の呼び出しで壊れるのは 1 個で、同じものは二度壊れない
      steps:
        - wait 10 frames, then press A
        - hold Select for 1 frame
        - variable: blocks_left
          is: 26
          unmet:
            en: Take 1 from `blocks_left` for the block, and return as soon as you have broken it.
            ja: 壊したら `blocks_left` を 1 減らし、すぐに戻ります。
        - hold Select for 30 frames
        - variable: blocks_left
          is: 0
        - count: not black
          region: [0, 20, 240, 40]
          is: 0
  slips:
    - code:
        - file: blocks.c
          old: alive[row][column] = 0;
          new: ""
      why:
        en: The same block is broken again and again. Set its `alive` to 0, and skip blocks whose `alive` is 0.
        ja: 同じブロックが何度も壊れています。`alive` を 0 にし、`alive` が 0 のブロックは飛ばしてください。
  hints:
    - en: Copy the two loops of `reset_blocks`. Inside them, test `alive[row][column] && overlaps(ball, box_of(row, column))`.
      ja: "`reset_blocks` と同じ二重ループを書き、その中で `alive[row][column] && overlaps(ball, box_of(row, column))` を調べます。"
    - en: "Inside that `if`: `alive[row][column] = 0;`, `draw_block(row, column, 0);`, `blocks_left--;` and `return 1;`. `return 0;` stays after both loops."
      ja: その `if` の中に、`alive[row][column] = 0;`、`draw_block(row, column, 0);`、`blocks_left--;`、`return 1;` を書きます。`return 0;` は二重ループのあとに残します。
  solution:
    en: "`alive` is `static`, so only this file can change it. If a block ever goes wrong, you know where to look."
    ja: "`alive` は `static` なので、書き換えられるのはこのファイルだけです。ブロックがおかしくなっても、調べる場所はここだけで済みます。"

- id: pace
  kind: program
  from: break
  question:
    en: In `pace.c`, make `steps_this_frame` keep its remainder, so that the ball takes exactly `a` steps in `b` frames.
    ja: "`pace.c` の `steps_this_frame` が余りを持ち越すようにして、ボールが `b` フレームでちょうど `a` 歩進むようにしてください。"
  starter:
    - with-pace
    - file: game.h
      new: |
        // pace.c
        int steps_this_frame(void);
    - file: play.c
      old: int steps = 2;
      new: int steps = steps_this_frame();
  answer:
    - file: pace.c
      old: '#include "game.h"'
      new: |
        #include "game.h"

        static int r;
    - file: pace.c
      old: return a / b;
      new: |
        int steps = 0;
        r += a;
        while (r >= b) {
          r -= b;
          steps++;
        }
        return steps;
  checks:
    - title:
        en: At first, 30 frames take 50 steps of 128 across
        ja: 最初は、30 フレームで 50 歩（1 歩は横に 128）進む
      steps:
        - wait 10 frames, then press A
        - wait 30 frames
        - variable: ball.x.position
          change: true
          is: 6400
    - title:
        en: With 12 blocks left, 18 frames take 39 steps
        ja: 残り 12 個なら、18 フレームで 39 歩進む
      steps:
        - wait 10 frames, then press A
        - hold Select for 15 frames
        - wait 18 frames
        - variable: ball.x.position
          change: true
          is: 4992
  slips:
    - code:
        - file: pace.c
          old: static int r;
          new: ""
        - file: pace.c
          old: int steps = 0;
          new: |
            int steps = 0;
            int r = 0;
      why:
        en: The ball takes one step in every frame. The remainder must last from call to call, so make it `static`, and take out `b` as often as it fits.
        ja: 毎フレーム 1 歩しか進んでいません。余りは次の呼び出しまで残すので `static` にして、`b` は引けるだけ引きます。
  hints:
    - en: Put `static int r;` above the function. In the function, begin with `r += a;`.
      ja: 関数の上に `static int r;` を置き、関数の中ではまず `r += a;` とします。
    - en: While `r >= b`, take `b` from `r` and count a step. Return the count.
      ja: "`r >= b` である間、`r` から `b` を引いて 1 歩と数えます。最後にその歩数を返します。"
  solution:
    en: Nothing is thrown away, so nothing drifts. The ball gets a little faster with every block.
    ja: 何も捨てないので、ずれはたまりません。ブロックを壊すたびに、ボールは少しずつ速くなります。

- id: states
  kind: program
  from: pace
  question:
    en: Finish `case PLAY` in `game.c`. With no blocks left, go to WON and show a message. A lost ball takes a life. Show the lives, then `begin_serve()`, or go to LOST at 0.
    ja: "`game.c` の `case PLAY` を仕上げます。ブロックがなくなったら WON にしてメッセージを出します。ボールを落としたら残機を減らして表示し、`begin_serve()` を呼びます。残機 0 なら LOST です。"
  starter:
    - with-states
    - file: game.h
      new: |
        // game.c
        enum State { SERVE, PLAY, WON, LOST };
        extern enum State state;

        // words.c
        void show_message(const char* text);
        void show_lives(int count);
  readOnly: [words.c]
  editable: [game.c]
  answer:
    - file: game.c
      old: |
        // Leave this state when the time has come. // ja: 条件がそろったら、ほかの状態へ移ります。
      new: |
        if (blocks_left == 0) {
          state = WON;
          show_message("YOU WIN");
        } else if (ball_is_lost()) {
          lives--;
          show_lives(lives);
          if (lives > 0) {
            begin_serve();
          } else {
            state = LOST;
            show_message("GAME OVER");
          }
        }
  checks:
    - title:
        en: The last block leads to WON (2), with a message
        ja: 最後のブロックで WON（2）になり、メッセージが出る
      steps:
        - wait 10 frames, then press A
        - hold Select for 32 frames
        - variable: state
          is: 2
        - count: RGB15(24, 28, 31)
          min: 1
          unmet:
            en: Call `show_message` with some letters.
            ja: "`show_message` に、英語の文字列を渡してください。"
    - title:
        en: A lost ball takes one life, and leads to SERVE (0)
        ja: ボールを落とすと残機が 1 減り、SERVE（0）になる
      steps:
        - wait 10 frames, then press A
        - hold Left for 135 frames
        - variable: lives
          is: 2
        - variable: state
          is: 0
        - count: yellow
          region: [180, 4, 60, 3]
          is: 30
          unmet:
            en: Call `show_lives(lives)` after taking the life.
            ja: 残機を減らしたあとで `show_lives(lives)` を呼んでください。
        - count: RGB15(24, 28, 31)
          min: 1
          unmet:
            en: "`begin_serve()` changes the state, and also shows “PRESS A”."
            ja: "`begin_serve()` を呼ぶと、状態が変わり、「PRESS A」も表示されます。"
    - title:
        en: The third leads to LOST (3)
        ja: 3 回目で LOST（3）になる
      steps:
        - wait 10 frames, then press A
        - hold Left for 135 frames
        - hold A for 400 frames
        - variable: lives
          is: 0
        - variable: state
          is: 3
  slips:
    - code:
        - file: game.c
          old: if (lives > 0) {
          new: if (lives >= 0) {
      why:
        en: The player gets a fourth ball. When `lives` has come down to 0, the game is lost.
        ja: 4 球目まで遊べてしまいます。`lives` が 0 になったら、ゲームオーバーです。
  hints:
    - en: After `fly_ball()`, first test `blocks_left == 0`. Set `state = WON;`, and call `show_message("YOU WIN");`.
      ja: '`fly_ball()` のあと、まず `blocks_left == 0` を調べます。`state = WON;` として、`show_message("YOU WIN");` を呼びます。'
    - en: Otherwise, if `ball_is_lost()`, do `lives--;` and `show_lives(lives);`. Then call `begin_serve()` if any are left, and set `state = LOST;` if not.
      ja: そうでなく `ball_is_lost()` なら、`lives--;` と `show_lives(lives);` を行います。残機があれば `begin_serve()` を呼び、なければ `state = LOST;` とします。
  solution:
    en: Each arrow of the picture is one `if`. That is a whole game, so play it.
    ja: 図の矢印 1 本が、`if` 1 つにあたります。これでゲームの完成です。遊んでみましょう。
