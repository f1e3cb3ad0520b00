- id: sparks
  kind: program
  from: sprites-and-sound/beep
  setup: machine=gba
  question:
    en: In `game.c`, call `start_sparks()` at the end of `start_game`, and `step_sparks()` at the end of `step_game`. Then try to play.
    ja: "`game.c` の `start_game` の最後で `start_sparks()` を、`step_game` の最後で `step_sparks()` を呼び、遊んでみましょう。"
  starter:
    - with-sparks
    - file: game.h
      new: |
        #define SPARK_COUNT 400
        #define SPARK_SPEED 384
        #define SPARK_COLOR RGB15(31, 27, 13)

        struct Velocity {
          fix dx, dy;
        };

        // fireworks.c
        void start_sparks(void);
        void burst_sparks(int x, int y);
        void step_sparks(void);

        // sparks.c
        void place_spark(int i, int x, int y, fix dx, fix dy);
        void move_sparks(int age);

        // sine.c
        void start_sine(void);
        fix sine(int angle);

        // scatter.c
        struct Velocity pick_velocity(void);
    - file: play.c
      old: axis->position = before;
      new: |
        burst_sparks(ball_box().x + 4, ball_box().y);
        axis->position = before;
  readOnly: [fireworks.c]
  answer:
    - file: game.c
      old: |
        start_graphics();
        new_game();
      new: |
        start_graphics();
        new_game();
        start_sparks();
    - file: game.c
      old: draw_graphics();
      new: |
        draw_graphics();
        step_sparks();
  checks:
    - title:
        en: The sparks are made ready, once
        ja: 火花の準備が 1 回だけ行われる
      steps:
        - wait 70 frames
        - variable: in_quarter[0]
          min: 50
          max: 160
      unmet:
        en: Call `start_sparks();` in `start_game`.
        ja: "`start_game` で `start_sparks();` を呼んでください。"
    - title:
        en: Sparks appear before the serve
        ja: サーブの前に火花が出る
      steps:
        - wait 70 frames
        - count: RGB15(31, 27, 13)
          min: 5
  slips:
    - code:
        - file: game.c
          old: step_sparks();
          new: ""
      why:
        en: They are ready, but nothing moves them. Call `step_sparks();` in `step_game`, outside the `switch`.
        ja: 準備はできていますが、動かしていません。`step_game` の `switch` の外で `step_sparks();` を呼んでください。
  hints:
    - en: "`game.h` already declares both, so you need only the two calls."
      ja: どちらも `game.h` で宣言済みなので、呼び出しを 2 行書くだけです。
    - en: "`step_sparks();` goes after `draw_graphics();`."
      ja: "`step_sparks();` は、`draw_graphics();` のあとに書きます。"
  solution:
    en: It is right, and far too slow to play. The racket crawls too, because it shares the loop.
    ja: 動きは正しいのですが、遅すぎて遊べません。同じループの中にあるので、ラケットまで遅くなります。

- id: first
  kind: choose
  setup: source=@burst.c&frame=20
  question:
    en: In that profile, `work_out_sine` has about 85%. `move_sparks` has 14%, and most of that is “library”. Which change would save the most?
    ja: 上のプロファイルでは、`work_out_sine` が約 85%、`move_sparks` が 14%（大半はライブラリ）です。いちばん効果がある変更はどれでしょうか。
  options:
    - text:
        en: Write fewer pixels to `VRAM`
        ja: "`VRAM` に書くピクセルを減らす"
      why:
        en: The drawing is in the small part of `move_sparks` that is not “library”.
        ja: 描画は `move_sparks` のうち「ライブラリ」以外の、わずかな部分です。
    - text:
        en: Get rid of the `float` additions
        ja: "`float` の足し算をなくす"
      why:
        en: They are the “library” part of `move_sparks`. That is worth doing, but it is only the second largest.
        ja: "`move_sparks` の「ライブラリ」の部分です。直す価値はありますが、大きさは 2 番目です。"
    - text:
        en: Stop working out sines
        ja: サインの計算をやめる
      correct: true
      why:
        en: "`work_out_sine` takes most of the turn. Nothing else matters much until that is gone."
        ja: 1 周の大半を `work_out_sine` が使っています。これを直すまでは、ほかを直してもあまり変わりません。
  hints:
    - en: A change can save no more than its part costs now. Which row of the table is the largest?
      ja: ある部分を直して減らせるのは、その部分がいま使っている分までです。表でいちばん大きいのは、どの行でしょうか。
  solution:
    en: Always begin with the largest row, and then measure again.
    ja: いつも、いちばん大きい行から直して、また測ります。

- id: table
  kind: program
  from: sparks
  setup: machine=gba
  question:
    en: In `sine.c`, fill a table of 64 sines in `start_sine`. Make `sine` only look its answer up. Watch the cycles fall.
    ja: "`sine.c` の `start_sine` で 64 個のサインの表を作り、`sine` は表を引くだけにしてください。サイクル数の変化に注目しましょう。"
  answer:
    - file: sine.c
      old: "#include <math.h>"
      new: |
        #include <math.h>

        static fix table[64];
    - file: sine.c
      old: void start_sine(void) {
      new: |
        void start_sine(void) {
          for (int i = 0; i < 64; i++)
            table[i] = 256 * sinf(i * (6.2832f / 64));
    - file: sine.c
      old: return 256 * sinf((angle & 63) * (6.2832f / 64));
      new: return table[angle & 63];
  checks:
    - title:
        en: "`sine` gives the same answers as before"
        ja: "`sine` の結果が今までと同じである"
      steps:
        - wait 30 frames
        - variable: sine_of_8
          min: 180
          max: 182
        - variable: sine_of_48
          min: -256
          max: -255
        - variable: sine_of_645
          min: 119
          max: 122
    - title:
        en: A turn takes at most three frames
        ja: 1 周が 3 フレーム以内に終わる
      steps:
        # By then even the slow program has finished a turn after its first, which has the start in it.
        - wait 45 frames
        - readout: cycles
          max: 842688
  slips:
    - code:
        - file: sine.c
          old: table[i] = 256 * sinf(i * (6.2832f / 64));
          new: table[i] = sinf(i * (6.2832f / 64));
      why:
        en: The table holds 0s. A `fix` counts 256ths, so multiply the sine by 256 before you store it.
        ja: 表の中身が 0 になっています。`fix` は 256 分の 1 が単位なので、256 倍してから入れてください。
  hints:
    - en: Put `static fix table[64];` above both functions. In `start_sine`, a loop stores the old formula’s result for each angle from 0 to 63.
      ja: 2 つの関数の上に `static fix table[64];` を置きます。`start_sine` では、0〜63 の角度について、もとの式の結果をループで入れます。
    - en: "`sine` becomes `return table[angle & 63];`."
      ja: "`sine` は `return table[angle & 63];` だけになります。"
  solution:
    en: The table takes 256 bytes. `sinf` now runs 64 times in all, in place of 400 times in every turn.
    ja: 表の大きさは 256 バイトです。1 周ごとに 400 回呼んでいた `sinf` が、全部で 64 回になりました。

- id: fixed
  kind: program
  from: table
  setup: machine=gba
  question:
    en: In `sparks.c`, change every `float` to `fix`, so that the sparks fly as before and the game runs at full speed.
    ja: "`sparks.c` の `float` をすべて `fix` に変えてください。火花の飛び方はそのままで、ゲームが本来の速さに戻るようにします。"
  answer:
    - file: sparks.c
      old: |
        float x, y, dx, dy; // in pixels // ja: 単位はピクセル
        int dot;            // where it is drawn // ja: 描いてある場所
      new: |
        fix x, y, dx, dy; // in 256ths // ja: 単位は 256 分の 1
        int dot;          // where it is drawn // ja: 描いてある場所
    - file: sparks.c
      old: |
        sparks[i].x = x;
        sparks[i].y = y;
        sparks[i].dx = dx / 256.0f;
        sparks[i].dy = dy / 256.0f;
      new: |
        sparks[i].x = x << 8;
        sparks[i].y = y << 8;
        sparks[i].dx = dx;
        sparks[i].dy = dy;
    - file: sparks.c
      old: |
        spark->dy += 0.0625f; // gravity // ja: 重力
      new: |
        spark->dy += 16; // gravity // ja: 重力
    - file: sparks.c
      old: |
        int x = (int)spark->x;
        int y = (int)spark->y;
      new: |
        int x = spark->x >> 8;
        int y = spark->y >> 8;
  checks:
    - title:
        en: A turn takes at most 200,000 cycles
        ja: 1 周が 200,000 サイクル以内に終わる
      steps:
        - wait 30 frames
        - readout: cycles
          max: 200000
      unmet:
        en: Look for a line of `move_sparks` that still spends time in the library. A number with a decimal point is enough.
        ja: "`move_sparks` に、まだライブラリを使っている行がないか探してください。小数点のついた数が 1 つあるだけで使われます。"
    - title:
        en: Half a second after B, the burst has its proper size
        ja: B を押した 0.5 秒後に、花火が正しい大きさになっている
      steps:
        - wait 30 frames
        - hold B for 2 frames
        - wait 29 frames
        - count: RGB15(31, 27, 13)
          min: 100
        - leftmost: RGB15(31, 27, 13)
          min: 68
          max: 88
        - rightmost: RGB15(31, 27, 13)
          min: 152
          max: 172
        - bottommost: RGB15(31, 27, 13)
          min: 128
          max: 146
      unmet:
        en: In `place_spark`, x and y need `<< 8`, and `dx` and `dy` are not divided. In `move_sparks`, gravity is in 256ths, and the pixel needs `>> 8`.
        ja: "`place_spark` では、x と y に `<< 8` が必要で、`dx` と `dy` は割りません。`move_sparks` では、重力は 256 分の 1 単位、ピクセルに戻すときは `>> 8` です。"
  slips:
    - code:
        - file: sparks.c
          old: |
            spark->dy += 16; // gravity // ja: 重力
          new: |
            spark->dy += 0;
      why:
        en: The sparks do not fall. Gravity is 0.0625 of a pixel, which is 0.0625 × 256 in 256ths.
        ja: 火花が落ちていきません。重力は 0.0625 ピクセルなので、256 分の 1 単位では 0.0625 × 256 です。
  hints:
    - en: In `place_spark`, x and y need `<< 8`. `dx` and `dy` are in 256ths already, so store them as they are.
      ja: "`place_spark` の x と y には `<< 8` が必要です。`dx` と `dy` はすでに 256 分の 1 が単位なので、そのまま入れます。"
    - en: In `move_sparks`, gravity is 0.0625 × 256 = 16, and each `(int)` becomes `>> 8`. The two additions stay as they are.
      ja: "`move_sparks` では、重力が 0.0625 × 256 = 16 になり、`(int)` は `>> 8` になります。2 つの足し算はそのままです。"
  solution:
    en: The profile has no “library” left in the loop, and the game is back at 60 frames a second.
    ja: ループから「ライブラリ」が消え、ゲームは毎秒 60 フレームに戻りました。

- id: iwram
  kind: program
  from: fixed
  setup: machine=gba
  question:
    en: Move the hot loop to IWRAM, so that a whole turn takes less than half of the vertical blank.
    ja: ホットループを IWRAM に移して、1 周全体が垂直ブランクの半分に収まるようにしてください。
  answer:
    - file: sparks.c
      old: void move_sparks(int age) {
      new: IWRAM_CODE void move_sparks(int age) {
    - file: sine.c
      old: fix sine(int angle) {
      new: IWRAM_CODE fix sine(int angle) {
  checks:
    - title:
        en: A turn takes at most 41,888 cycles
        ja: 1 周が 41,888 サイクル以内に終わる
      steps:
        - wait 30 frames
        - readout: cycles
          max: 41888
    - title:
        en: The burst is as before
        ja: 花火が今までどおり開く
      steps:
        - wait 30 frames
        - hold B for 2 frames
        - wait 29 frames
        - count: RGB15(31, 27, 13)
          min: 100
        - leftmost: RGB15(31, 27, 13)
          min: 68
          max: 88
        - rightmost: RGB15(31, 27, 13)
          min: 152
          max: 172
        - bottommost: RGB15(31, 27, 13)
          min: 128
          max: 146
  slips:
    - code:
        - file: sparks.c
          old: IWRAM_CODE void move_sparks(int age) {
          new: void move_sparks(int age) {
      why:
        en: The hot loop is still in ROM. Put `IWRAM_CODE` before the function that has the most cycles in the profile.
        ja: ホットループがまだ ROM にあります。プロファイルでいちばんサイクル数の多い関数に、`IWRAM_CODE` をつけてください。
  hints:
    - en: The profile’s first row is the function to move. Press its name to go to it.
      ja: 移すのは、プロファイルの 1 行目の関数です。名前を押すと、その場所が開きます。
    - en: Write `IWRAM_CODE` before `void move_sparks`. It calls `sine` 400 times, so do the same there.
      ja: "`void move_sparks` の前に `IWRAM_CODE` と書きます。そこから 400 回呼ばれる `sine` にも、同じようにつけます。"
  solution:
    en: Compare this turn with that of the first task. The sparks are the same, and so is the processor.
    ja: 最初の課題のサイクル数と比べてみましょう。火花も CPU も同じままです。

- id: scatter
  kind: program
  from: iwram
  question:
    en: In `scatter.c`, make `pick_velocity` pick evenly from the disc of radius `SPARK_SPEED`, by rejection.
    ja: "`scatter.c` の `pick_velocity` を棄却法に書き換え、半径 `SPARK_SPEED` の円の中からむらなく選ぶようにしてください。"
  answer:
    - file: scatter.c
      old: |
        int angle = rand() % 64;
        fix speed = rand() % SPARK_SPEED;
        fix dx = speed * sine(angle + 16) >> 8;
        fix dy = speed * sine(angle) >> 8;
      new: |
        int r = SPARK_SPEED;
        fix dx, dy;
        do {
          dx = rand() % (2 * r + 1) - r;
          dy = rand() % (2 * r + 1) - r;
        } while (dx * dx + dy * dy > r * r);
  checks:
    - title:
        en: No spark is faster than `SPARK_SPEED`
        ja: "`SPARK_SPEED` より速い火花がない"
      steps:
        - wait 30 frames
        - variable: too_fast
          is: 0
      unmet:
        en: "`fireworks.c` counts the points that are outside the disc. A second try can miss too, so pick again in a loop."
        ja: "`fireworks.c` が、円の外の点を数えています。選び直した点も外れることがあるので、ループで繰り返してください。"
    - title:
        en: About a quarter of the 400 have less than half that speed
        ja: その半分より遅い火花が、400 個の約 4 分の 1 である
      steps:
        - wait 30 frames
        - variable: slower_than_half
          min: 68
          max: 136
    - title:
        en: About a quarter go into each quarter of the disc
        ja: 上下左右の 4 つの向きに、約 4 分の 1 ずつ飛ぶ
      steps:
        - wait 30 frames
        - variable: in_quarter[*]
          min: 65
          max: 135
      unmet:
        en: "`dx` and `dy` must each go from −r to r, and each needs its own `rand()`."
        ja: "`dx` も `dy` も −r から r までの値を取り、それぞれ別の `rand()` で選びます。"
  slips:
    - code:
        - file: scatter.c
          old: "} while (dx * dx + dy * dy > r * r);"
          new: "} while (0);"
      why:
        en: The burst is square, because its corners are kept. Pick again for as long as the point is outside the disc.
        ja: 角の点も残っているので、花火が四角くなっています。点が円の外にある間は、選び直してください。
  hints:
    - en: Pick `dx` and `dy`, each from −r to r, where r is `SPARK_SPEED`. Repeat that while the point is outside the disc.
      ja: r を `SPARK_SPEED` として、`dx` と `dy` をそれぞれ −r から r の範囲で選びます。点が円の外にある間は、繰り返します。
    - en: "`do { … } while (test);` runs its body once, and then again for as long as the test holds. Declare `dx` and `dy` before it."
      ja: "`do { … } while (条件);` は、本体を 1 回実行したあと、条件が成り立つ間繰り返します。`dx` と `dy` は、その前で宣言しておきます。"
  solution:
    en: About one try in five is thrown away. The velocities are picked once, at the start, so the loop pays nothing for it.
    ja: 捨てられるのは、5 回に 1 回ほどです。速度は最初に 1 回選ぶだけなので、ループの負担にはなりません。
