- id: line
  kind: predict
  setup: source=@work.c&define=CYCLES:160000&frame=4
  watch: source=@work.c&define=CYCLES:123200,REPORT:1&frame=3&paused=1
  readout: output
  within: 1
  question:
    en: Some work begins at line 160, and takes 123,200 cycles. What is `REG_VCOUNT` when it ends?
    ja: 160 番の走査線で始めた処理に、123,200 サイクルかかりました。終わったとき、`REG_VCOUNT` はいくつでしょうか。
  slips:
    - answer: 260
      why:
        en: There is no line 260. After 227 the count starts again at 0.
        ja: 260 番の走査線はありません。227 の次は 0 に戻ります。
    - answer: 100
      why:
        en: That is how many lines it takes. It began at line 160.
        ja: それは、かかった本数です。始まりは 160 番でした。
  hints:
    - en: A line is 1,232 cycles. How many lines does the work take?
      ja: 走査線 1 本は 1,232 サイクルです。この処理は何本分でしょうか。
    - en: It takes 100 lines, and the first 68 of those are the blank.
      ja: 100 本分です。そのうち最初の 68 本がブランクです。
  solution:
    en: 123,200 ÷ 1,232 = 100 lines. The blank holds 68, so the work ends at line 32.
    ja: 123,200 ÷ 1,232 = 100 本です。ブランクは 68 本なので、32 番で終わります。

- id: measure
  kind: program
  from: screen-and-keys/walls
  question:
    en: Is your game inside the blank? Add a global `int done_line;`. When a turn’s drawing is done, store `REG_VCOUNT` in it.
    ja: 自分のゲームはブランクに収まっているでしょうか。グローバル変数 `int done_line;` を足し、ループの 1 周ごとに、描き終えたところで `REG_VCOUNT` を入れてください。
  answer:
    - file: main.c
      old: int racket_x = 100;
      new: |
        int racket_x = 100;
        int done_line;
    - file: main.c
      old: move_racket();
      new: |
        move_racket();
        done_line = REG_VCOUNT;
  checks:
    - title:
        en: The drawing ends inside the vertical blank
        ja: 垂直ブランクの中で描き終わっている
      steps:
        - wait 5 frames
        - variable: done_line
          min: 161
          max: 227
      unmet:
        en: Read `REG_VCOUNT` after the white racket is drawn, and before the next `vsync()`.
        ja: "`REG_VCOUNT` は、白いラケットを描いたあと、次の `vsync()` の前に読みます。"
    - title:
        en: The racket still moves 3 pixels a frame
        ja: ラケットは今までどおり毎フレーム 3 動く
      steps:
        - wait 5 frames
        - hold Right for 10 frames
        - variable: racket_x
          change: true
          is: 30
      unmet:
        en: The loop must wait exactly once in each turn.
        ja: 待つのは、ループ 1 周につき 1 回だけです。
  slips:
    - code:
        - file: main.c
          old: done_line = REG_VCOUNT;
          new: ""
        - file: main.c
          old: vsync();
          new: |
            vsync();
            done_line = REG_VCOUNT;
      why:
        en: Straight after `vsync()` it is always 160. Read it after the drawing.
        ja: "`vsync()` の直後は、いつも 160 です。描いたあとで読んでください。"
  hints:
    - en: Make `done_line = REG_VCOUNT;` the last line of the loop.
      ja: ループの最後の行を `done_line = REG_VCOUNT;` にします。
    - en: “Variables”, under the code, shows its value.
      ja: 値は、コードの下の「変数」で見られます。
  solution:
    en: The racket takes only a few of the blank’s 68 lines. Keep an eye on `done_line` as the game grows.
    ja: ラケットの処理は、ブランク 68 本のうち数本で終わります。ゲームが大きくなっても、ときどき `done_line` を見てみましょう。

- id: flicker
  kind: program
  question:
    en: This box flickers, and crawls. Change what is erased, so that it is seen in every frame and moves 2 pixels in each.
    ja: この四角はちらついていて、動きも遅くなっています。消す範囲を変えて、毎フレーム表示され、2 ピクセルずつ動くようにしてください。
  starter: flicker.c
  answer:
    - file: main.c
      old: draw_box(0, 0, 240, 160, 0);
      new: draw_box(box_x, 70, 16, 16, 0);
  checks:
    - title:
        en: It moves 2 pixels in every frame
        ja: 毎フレーム 2 ピクセル動く
      steps:
        - wait 6 frames
        - wait 12 frames
        - variable: box_x
          change: true
          is: 24
    - title:
        en: Three frames in a row show one whole box
        ja: 3 フレーム続けて、四角がちょうど 1 つ見える
      steps:
        - wait 18 frames
        - count: white
          is: 256
        - wait 1 frame
        - count: white
          is: 256
        - wait 1 frame
        - count: white
          is: 256
        - wait 1 frame
        - leftmost: white
          change: true
          is: 2
    - title:
        en: It leaves nothing behind when it starts again on the left
        ja: 左端に戻ったとき、右端に何も残らない
      steps:
        - wait 120 frames
        - count: white
          is: 256
      unmet:
        en: The box jumps from the right edge to the left. Erase all of it, before it moves.
        ja: 四角は右端から左端へ飛びます。動かす前に、四角の全体を消してください。
  slips:
    - code:
        - file: main.c
          old: draw_box(box_x, 70, 16, 16, 0);
          new: ""
      why:
        en: It no longer flickers, but it leaves a trail. Erase the box where it was.
        ja: ちらつきは消えましたが、跡が残っています。前の位置の四角を消してください。
  hints:
    - en: Only 16 × 16 pixels are white, so only those need to be made black.
      ja: 白いのは 16 × 16 ピクセルだけなので、黒く塗るのもそこだけで足ります。
    - en: Erase at `box_x` before it changes, with the same size as the white box.
      ja: "`box_x` を変える前に、その位置を白い四角と同じ大きさで消します。"
  solution:
    en: It now erases 256 pixels in place of 38,400, and is done early in the blank.
    ja: 消すピクセルが 38,400 個から 256 個に減り、ブランクの早いうちに終わります。

- id: clock
  kind: program
  from: measure
  question:
    en: Give your game a clock. Start timers 2 and 3. In each turn, draw a bar at (0, 1) that is 2 high, and one pixel wide for each second.
    ja: ゲームに時計をつけます。タイマー 2 と 3 を動かし、ループの 1 周ごとに、(0, 1) に高さ 2 の棒を描いてください。幅は 1 秒につき 1 ピクセルです。
  answer:
    - file: main.c
      old: int main(void) {
      new: |
        void start_clock(void) {
          REG_TM2D = 65536 - 16384;
          REG_TM2CNT = TM_FREQ_1024 | TM_ENABLE;
          REG_TM3CNT = TM_CASCADE | TM_ENABLE;
        }

        void draw_clock(void) {
          int seconds = REG_TM3D;
          if (seconds > 240) seconds = 240;
          draw_box(0, 1, seconds, 2, RGB15(8, 28, 12));
        }

        int main(void) {
    - file: main.c
      old: while (1) {
      new: |
        start_clock();
        while (1) {
    - file: main.c
      old: move_racket();
      new: |
        move_racket();
        draw_clock();
  checks:
    - title:
        en: Timer 3 counts seconds
        ja: タイマー 3 が秒を数えている
      steps:
        - wait 50 frames
        - address: 0x0400010E
          name: REG_TM3CNT
          mask: 0x0084
          is: 0x0084
          unmet:
            en: Set both timers up once, before the loop.
            ja: ループの前で、2 つのタイマーを 1 回だけ設定します。
        - address: 0x0400010C
          name: REG_TM3D
          is: 0
        - wait 80 frames
        - address: 0x0400010C
          name: REG_TM3D
          is: 2
    - title:
        en: After two seconds, the bar is 2 × 2
        ja: 2 秒後に、棒が 2 × 2 になる
      steps:
        - wait 130 frames
        - count: not black
          region: [0, 0, 240, 8]
          is: 4
        - count: not black
          region: [0, 1, 2, 2]
          is: 4
    - title:
        en: The racket still moves 3 pixels a frame
        ja: ラケットは今までどおり毎フレーム 3 動く
      steps:
        - wait 5 frames
        - hold Right for 10 frames
        - variable: racket_x
          change: true
          is: 30
      unmet:
        en: The loop must wait exactly once in each turn.
        ja: 待つのは、ループ 1 周につき 1 回だけです。
  slips:
    - code:
        - file: main.c
          old: REG_TM2D = 65536 - 16384;
          new: REG_TM2D = 16384;
      why:
        en: Timer 2 overflows too seldom. It counts up to 65,535, so it must start at `65536 - 16384`. Set that before you turn it on.
        ja: タイマー 2 のオーバーフローが遅すぎます。65,535 まで数えるので、`65536 - 16384` から始めます。タイマーを動かす前に設定してください。
  hints:
    - en: Before the loop, write `REG_TM2D = 65536 - 16384;`, `REG_TM2CNT = TM_FREQ_1024 | TM_ENABLE;` and `REG_TM3CNT = TM_CASCADE | TM_ENABLE;`.
      ja: ループの前に、`REG_TM2D = 65536 - 16384;`、`REG_TM2CNT = TM_FREQ_1024 | TM_ENABLE;`、`REG_TM3CNT = TM_CASCADE | TM_ENABLE;` と書きます。
    - en: "`draw_box(0, 1, REG_TM3D, 2, 0x03E0);` will do. After 240 seconds that passes the edge, so it is better to clamp the width."
      ja: "`draw_box(0, 1, REG_TM3D, 2, 0x03E0);` で描けます。240 秒を過ぎるとはみ出すので、幅をクランプしておくと安心です。"
  solution:
    en: The bar only grows, so it needs no erasing. We stop it at the edge of the screen.
    ja: 棒は伸びるだけなので、消す必要はありません。画面の端で止まるようにしてあります。

- id: interrupt
  kind: program
  from: clock
  question:
    en: Count the frames in a global `frames`, with a handler for the vertical blank. Then wait with `VBlankIntrWait()` in place of `vsync()`.
    ja: 垂直ブランクのハンドラで、グローバル変数 `frames` にフレーム数を数えてください。そして、`vsync()` の代わりに `VBlankIntrWait()` で待ちます。
  answer:
    - file: main.c
      old: int done_line;
      new: |
        int done_line;
        volatile int frames;
    - file: main.c
      old: int main(void) {
      new: |
        void on_interrupt(u16 sources) {
          frames++;
        }

        int main(void) {
    - file: main.c
      old: |
        while (1) {
          vsync();
      new: |
        irq_init(on_interrupt);
        irq_enable(IRQ_VBLANK);
        while (1) {
          VBlankIntrWait();
  checks:
    - title:
        en: The vertical blank’s interrupt is allowed
        ja: 垂直ブランクの割り込みが許可されている
      steps:
        - wait 5 frames
        - address: 0x04000208
          name: REG_IME
          mask: 1
          is: 1
          unmet:
            en: Call `irq_init` with your handler, before the loop.
            ja: ループの前で、ハンドラを渡して `irq_init` を呼んでください。
        - address: 0x04000200
          name: REG_IE
          mask: 1
          is: 1
          unmet:
            en: Call `irq_enable(IRQ_VBLANK)` before the loop.
            ja: ループの前で `irq_enable(IRQ_VBLANK)` を呼んでください。
    - title:
        en: "`frames` goes up by one in each frame"
        ja: "`frames` が毎フレーム 1 増える"
      steps:
        - wait 5 frames
        - wait 10 frames
        - variable: frames
          volatile: true
          change: true
          is: 10
    - title:
        en: The loop sleeps in `VBlankIntrWait`
        ja: ループが `VBlankIntrWait` で眠っている
      steps:
        - wait 5 frames
        - address: 0x04000200
          name: REG_IE
          mask: 1
          is: 1
          unmet:
            en: Only an interrupt can wake it, so allow that first.
            ja: 眠りから起こせるのは割り込みだけです。先に割り込みを許可してください。
        - address: 0x03007FF8
          name: REG_IFBIOS
          mask: 1
          is: 0
      unmet:
        en: Put `VBlankIntrWait();` in place of `vsync();`.
        ja: "`vsync();` を `VBlankIntrWait();` に置き換えてください。"
    - title:
        en: The racket still moves 3 pixels a frame
        ja: ラケットは今までどおり毎フレーム 3 動く
      steps:
        - wait 5 frames
        - hold Right for 10 frames
        - variable: racket_x
          change: true
          is: 30
      unmet:
        en: The loop must wait exactly once in each turn.
        ja: 待つのは、ループ 1 周につき 1 回だけです。
  slips:
    - code:
        - file: main.c
          old: VBlankIntrWait();
          new: |
            VBlankIntrWait();
            vsync();
      why:
        en: The loop now waits twice, so the game runs at half speed. Take `vsync()` out.
        ja: 2 回待っているので、ゲームが半分の速さになっています。`vsync()` を消してください。
    - code:
        - file: main.c
          old: VBlankIntrWait();
          new: vsync();
      why:
        en: The handler works, but the loop still waits with `vsync()`. Put `VBlankIntrWait();` in its place.
        ja: ハンドラは動いていますが、ループはまだ `vsync()` で待っています。`VBlankIntrWait();` に置き換えてください。
  hints:
    - en: Above `main`, write `volatile int frames;` and `void on_interrupt(u16 sources) { frames++; }`.
      ja: "`main` の上に、`volatile int frames;` と `void on_interrupt(u16 sources) { frames++; }` を書きます。"
    - en: Before the loop, write `irq_init(on_interrupt);` and `irq_enable(IRQ_VBLANK);`. You never call the handler yourself.
      ja: ループの前に、`irq_init(on_interrupt);` と `irq_enable(IRQ_VBLANK);` を書きます。ハンドラを自分で呼び出す必要はありません。
  solution:
    en: The game plays as before, but the processor now sleeps for most of each frame.
    ja: 見た目は同じですが、CPU は各フレームの大半を眠って過ごすようになりました。
