- id: pixel
  kind: program
  question:
    en: Turn the display on, and make the pixel at (120, 80) white. It is small, so look closely.
    ja: 表示をオンにして、(120, 80) のピクセルを白にしてください。小さいので、よく見てください。
  starter: start.c
  answer:
    - file: main.c
      old: |
        // Turn the display on, and set a pixel. // ja: ここで表示をオンにして、ピクセルを 1 つ描きます。
      new: |
        REG_DISPCNT = MODE_3 | BG2_ENABLE;
        VRAM[80 * 240 + 120] = 0x7FFF;
  checks:
    - title:
        en: The display is on, in mode 3
        ja: 表示がモード 3 でオンになっている
      steps:
        - wait 3 frames
        - address: 0x04000000
          name: REG_DISPCNT
          mask: 0x0407
          is: 0x0403
      unmet:
        en: Before the loop, store `MODE_3 | BG2_ENABLE` in `REG_DISPCNT`. That is a single `|`.
        ja: ループの前で、`REG_DISPCNT` に `MODE_3 | BG2_ENABLE` を入れてください。`|` は 1 本です。
    - title:
        en: The pixel at (120, 80) is white
        ja: (120, 80) のピクセルが白い
      steps:
        - wait 3 frames
        - count: not black
          min: 1
          unmet:
            en: It shows once the display is in mode 3, and `VRAM` has its colour.
            ja: 表示がモード 3 になり、`VRAM` に色が入ると見えます。
        - topmost: not black
          is: 80
        - pixel: [120, 80]
          color: white
  slips:
    - code:
        - file: main.c
          old: VRAM[80 * 240 + 120] = 0x7FFF;
          new: VRAM[120 * 240 + 80] = 0x7FFF;
      why:
        en: x and y have changed places. It is y that is multiplied by 240.
        ja: x と y が逆です。240 を掛けるのは y のほうです。
    - code:
        - file: main.c
          old: VRAM[80 * 240 + 120] = 0x7FFF;
          new: VRAM[80 * 120] = 0x7FFF;
      why:
        en: The index is not x times y. Go down y rows of 240 pixels, and then along by x.
        ja: 添字は x × y ではありません。240 ピクセルの行を y 行分進んでから、x だけ進みます。
  hints:
    - en: You need two lines, both before `while (1)`. One sets `REG_DISPCNT`, and one sets an element of `VRAM`.
      ja: 必要なのは 2 行で、どちらも `while (1)` の前に書きます。`REG_DISPCNT` に 1 行、`VRAM` の要素に 1 行です。
    - en: The index is `80 * 240 + 120`, and white is `0x7FFF`.
      ja: 添字は `80 * 240 + 120`、白は `0x7FFF` です。
  solution:
    en: Eighty whole rows come before the pixel, and then 120 pixels of its own row.
    ja: このピクセルの前には、80 行分のピクセルと、同じ行の 120 個があります。

- id: orange
  kind: predict
  setup: source=@mix.c&define=RED:0,BLUE:31&frame=2
  watch: source=@mix.c&define=GREEN:16&frame=2&paused=1
  readout: output
  question:
    en: Orange is `RGB15(31, 16, 0)`. What number is stored in an orange pixel?
    ja: オレンジは `RGB15(31, 16, 0)` です。オレンジのピクセルには、どんな数が入っているでしょうか。
  slips:
    - answer: 47
      why:
        en: Green has bits of its own, 5 places up. Multiply it by 32 before you add.
        ja: 緑は 5 ビット上の、別の場所に入ります。32 倍してから足してください。
    - answer: 32256
      why:
        en: That has red in the top bits. On a GBA red is lowest, and blue is at the top.
        ja: それは赤を上のビットに置いた値です。GBA では、赤がいちばん下、青がいちばん上です。
  hints:
    - en: The colour is red + 32 × green + 1024 × blue.
      ja: 色は「赤 + 32 × 緑 + 1024 × 青」です。
    - en: There is no blue, so work out 31 + 32 × 16.
      ja: 青は 0 なので、31 + 32 × 16 を計算します。
  solution:
    en: 31 + 32 × 16 = 543, which is 0x021F.
    ja: 31 + 32 × 16 = 543 です。16 進数では 0x021F です。

- id: box
  kind: program
  from: pixel
  question:
    en: Write `draw_box`. In place of the pixel, draw a white racket, 40 × 4 at (100, 150), and a ceiling of any colour, 240 × 2 at (0, 8).
    ja: "`draw_box` を書いてください。ピクセルの代わりに、(100, 150) に 40 × 4 の白いラケットを、(0, 8) に 240 × 2 の好きな色の天井を描きます。"
  answer:
    - file: main.c
      old: int main(void) {
      new: |
        void draw_box(int x, int y,
                      int width, int height, u16 color) {
          for (int row = y; row < y + height; row++) {
            for (int column = x; column < x + width; column++)
              VRAM[row * 240 + column] = color;
          }
        }

        int main(void) {
    - file: main.c
      old: VRAM[80 * 240 + 120] = 0x7FFF;
      new: |
        draw_box(0, 8, 240, 2, RGB15(10, 14, 24));
        draw_box(100, 150, 40, 4, 0x7FFF);
  checks:
    - title:
        en: The racket is white, and 40 × 4
        ja: ラケットが白くて、40 × 4 の大きさである
      steps:
        - wait 3 frames
        - width: white
          region: [0, 100, 240, 60]
          is: 40
        - height: white
          region: [0, 100, 240, 60]
          is: 4
        - count: white
          region: [0, 100, 240, 60]
          is: 160
    - title:
        en: Its top left corner is at (100, 150)
        ja: ラケットの左上が (100, 150) にある
      steps:
        - wait 3 frames
        - leftmost: white
          region: [0, 100, 240, 60]
          is: 100
        - topmost: white
          region: [0, 100, 240, 60]
          is: 150
    - title:
        en: The ceiling fills rows 8 and 9
        ja: 天井が y = 8 と 9 の行を埋めている
      steps:
        - wait 3 frames
        - count: not black
          region: [0, 8, 240, 2]
          is: 480
        - count: not black
          region: [0, 0, 240, 20]
          is: 480
  slips:
    - code:
        - file: main.c
          old: for (int column = x; column < x + width; column++)
          new: for (int column = x; column <= x + width; column++)
      why:
        en: The box is one pixel too wide. The last column is `x + width - 1`, so test with `<`.
        ja: 幅が 1 ピクセル大きすぎます。最後の列は `x + width - 1` なので、`<` で比べます。
  hints:
    - en: The rows go from `y` up to, but not including, `y + height`. The columns go likewise from `x`.
      ja: 行は `y` から `y + height` の手前までです。列も同じように `x` から始めます。
    - en: Inside both loops, write `VRAM[row * 240 + column] = color;`. Then call `draw_box(100, 150, 40, 4, 0x7FFF);` in `main`, and likewise for the ceiling.
      ja: 二重ループの中に `VRAM[row * 240 + column] = color;` と書きます。`main` では `draw_box(100, 150, 40, 4, 0x7FFF);` を呼び、天井も同じように描きます。
  solution:
    en: One function draws every box in the game.
    ja: ゲームの四角は、すべてこの関数で描けます。

- id: move
  kind: program
  from: box
  question:
    en: Add a global `int racket_x = 100;`. In the loop, move the racket 3 pixels a frame while Left or Right is held.
    ja: グローバル変数 `int racket_x = 100;` を足します。左右のキーを押している間、ラケットが 1 フレームに 3 ピクセル動くようにしてください。
  answer:
    - file: main.c
      old: "#include <gba.h>"
      new: |
        #include <gba.h>

        int racket_x = 100;
    - file: main.c
      old: int main(void) {
      new: |
        void move_racket(void) {
          draw_box(racket_x, 150, 40, 4, 0);
          if (keys_held() & KEY_LEFT) racket_x -= 3;
          if (keys_held() & KEY_RIGHT) racket_x += 3;
          draw_box(racket_x, 150, 40, 4, 0x7FFF);
        }

        int main(void) {
    - file: main.c
      old: |
        draw_box(100, 150, 40, 4, 0x7FFF);

        while (1) {
      new: |
        while (1) {
          vsync();
          move_racket();
  checks:
    - title:
        en: With no key, the racket stays at 100
        ja: キーを押さなければ、ラケットは 100 から動かない
      steps:
        - wait 5 frames
        - variable: racket_x
          global: true
          is: 100
        - leftmost: white
          region: [0, 150, 240, 10]
          is: 100
    - title:
        en: Right adds 3 a frame, and Left takes 3 away
        ja: 右で毎フレーム 3 増え、左で 3 減る
      steps:
        - wait 5 frames
        - hold Right for 1 frame, then wait 2 frames
        - variable: racket_x
          is: 103
          unmet:
            en: The loop must call `vsync()` once in each turn, and add 3 if Right is held.
            ja: ループ 1 周につき `vsync()` を 1 回呼び、右が押されていたら 3 を足します。
        - hold Left for 10 frames, then wait 2 frames
        - variable: racket_x
          is: 73
    - title:
        en: It is drawn at its new place, and leaves no trail
        ja: 新しい位置に描かれ、跡が残らない
      steps:
        - wait 5 frames
        - hold Right for 1 frame, then wait 2 frames
        - hold Left for 10 frames, then wait 2 frames
        - leftmost: white
          region: [0, 150, 240, 10]
          is: 73
        - width: white
          region: [0, 150, 240, 10]
          is: 40
          unmet:
            en: Paint the old racket black before you change `racket_x`.
            ja: "`racket_x` を変える前に、古いラケットを黒で塗ってください。"
  slips:
    - code:
        - file: main.c
          old: draw_box(racket_x, 150, 40, 4, 0);
          new: ""
      why:
        en: The old racket is still there. Draw a black box at `racket_x` first, then move it, and then draw the white one.
        ja: 古いラケットが残っています。まず `racket_x` の位置を黒で塗り、動かしてから、白で描きます。
  hints:
    - en: Follow the loop in the text, with `racket_x` in place of `y`, and `KEY_LEFT` and `KEY_RIGHT`.
      ja: 本文のループと同じ形です。`y` を `racket_x` に、キーを `KEY_LEFT` と `KEY_RIGHT` に置き換えます。
    - en: The order is `vsync()`, a black box, the two `if`s, and a white box. Both boxes are at (`racket_x`, 150).
      ja: 順番は、`vsync()`、黒い四角、2 つの `if`、白い四角です。四角はどちらも (`racket_x`, 150) に描きます。
  solution:
    en: We put the racket’s part in a function, to keep the loop short. It works just as well inside the loop.
    ja: ループを短く保つため、ラケットの処理を関数にしました。ループの中に直接書いても動きます。

- id: walls
  kind: program
  from: move
  question:
    en: Make the racket stop at both edges of the screen, with all of it still in sight.
    ja: ラケットが画面の両端で、はみ出さずにぴったり止まるようにしてください。
  answer:
    - file: main.c
      old: if (keys_held() & KEY_RIGHT) racket_x += 3;
      new: |
        if (keys_held() & KEY_RIGHT) racket_x += 3;
        if (racket_x < 0) racket_x = 0;
        if (racket_x > 200) racket_x = 200;
  checks:
    - title:
        en: It stops against the left edge
        ja: 左端にぴったり止まる
      steps:
        - hold Left for 45 frames
        - variable: racket_x
          global: true
          is: 0
        - width: white
          region: [0, 150, 240, 10]
          is: 40
    - title:
        en: It stops against the right edge, and comes away again
        ja: 右端にぴったり止まり、また離れられる
      steps:
        - hold Right for 45 frames
        - variable: racket_x
          is: 200
        - width: white
          region: [0, 150, 240, 10]
          is: 40
        - hold Left for 5 frames
        - variable: racket_x
          is: 185
  slips:
    - code:
        - file: main.c
          old: if (racket_x > 200) racket_x = 200;
          new: if (racket_x > 240) racket_x = 240;
      why:
        en: "`racket_x` is the racket’s left end. Leave room for its 40 pixels."
        ja: "`racket_x` はラケットの左端です。幅の 40 ピクセル分を残してください。"
    - code:
        - file: main.c
          old: if (racket_x < 0) racket_x = 0;
          new: ""
        - file: main.c
          old: if (keys_held() & KEY_LEFT) racket_x -= 3;
          new: if (keys_held() & KEY_LEFT && racket_x > 0) racket_x -= 3;
      why:
        en: From 1, a step of 3 goes to −2. Move first, and then put it back if it has gone too far.
        ja: 1 から 3 進むと −2 になります。先に動かし、行き過ぎていたら戻しましょう。
  hints:
    - en: The least `racket_x` is 0. What is the greatest, for a racket 40 wide on a screen 240 wide?
      ja: "`racket_x` の最小値は 0 です。幅 240 の画面に幅 40 のラケットなら、最大値はいくつでしょうか。"
    - en: Just before you draw the white box, add `if (racket_x < 0) racket_x = 0;` and a line like it for the right.
      ja: 白い四角を描く直前に `if (racket_x < 0) racket_x = 0;` を足し、右端についても同じように書きます。
  solution:
    en: Putting a value back in range is called clamping. It works whatever the size of the step.
    ja: 値を範囲の中へ戻すことを、クランプといいます。1 歩の大きさがいくつでも正しく止まります。

- id: volatile
  kind: choose
  setup: source=@move.c&frame=2
  question:
    en: Which of these needs `volatile`?
    ja: "`volatile` が必要なのは、どれでしょうか。"
  options:
    - text:
        en: "`racket_x`, which changes in every frame"
        ja: 毎フレーム変わる `racket_x`
      why:
        en: Your own code changes it, and the compiler can see that.
        ja: 書き換えているのは自分のコードなので、コンパイラにも分かります。
    - text:
        en: A register that tells which row the display is drawing
        ja: 表示中の行の番号を教えてくれるレジスタ
      correct: true
      why:
        en: The hardware changes it, where the compiler cannot see. You will use it in the next lesson.
        ja: コンパイラから見えないところで、ハードウェアが書き換えます。次のレッスンで使います。
    - text:
        en: The counter of a loop that draws a box
        ja: 四角を描くループのカウンタ
      why:
        en: Only that loop uses it. `volatile` would just make the loop slower.
        ja: 使うのはそのループだけです。`volatile` をつけても、遅くなるだけです。
  hints:
    - en: Which can change although no line of your program changes it?
      ja: プログラムのどの行も書き換えていないのに、値が変わるのはどれでしょうか。
  solution:
    en: "`volatile` is for what is changed or watched from outside the code that is running."
    ja: "`volatile` は、実行中のコードの外から書き換えられたり読まれたりするものにつけます。"
