- id: where
  kind: predict
  setup: dx=0.5
  watch: until=60
  readout: x
  question: ボールは x = 20 から出発し、1 フレームに 0.5 ピクセル進みます。60 フレーム後にはどこにいますか。
  slips:
    - answer: 30
      why: それは進んだ距離です。出発点は 0 ではありません。
  hints:
    - dx を 60 回足します。
  solution: 20 + 60 × 0.5 = 50 です。

- id: in-an-int
  kind: choose
  setup: number=int
  question: "`dx = 0.5` を int に入れると、どうなりますか。"
  options:
    - text: 0 になります。
      why: 小数部が切り捨てられるので、ボールは動きません。
      correct: true
    - text: 1 になります。
      why: C は四捨五入せず、小数部を切り捨てます。
  hints:
    - ラボを準備して、再生してみましょう。
  solution: "0.5 は 0 になります。"

- id: arrive
  kind: goal
  setup: dx=1
  frame: 40
  keep: [x0]
  marks: [{ x: 103, y: 83 }]
  question: 40 フレーム後に x = 100 になるように、dx を決めてください。
  conditions:
    - readout: x
      is: 100
      unmet: 40 フレーム後の x が 100 ではありません。
  answer: dx=2
  wrong: dx=1.5
  hints:
    - 進む距離は 80 ピクセルです。
  solution: 80 / 40 = 2 です。

- id: round
  kind: write
  exercise: round
  setup: lab=fixed&op=mul-rounded&controls=a&figures=none
  question: "24.8 の値に最も近い整数を返す `round_fix` を、整数の演算だけで書いてください。ちょうど半分のときは大きいほうへ丸めます。"
  given: typedef int32_t fix;
  starter: |
    int round_fix(fix value) {
      return 0;
    }
  answer: |
    int round_fix(fix value) {
      return (value + 128) >> 8;
    }
  slips:
    - code: int round_fix(fix value) { return value >> 8; }
      why: これでは、いつも切り捨てになります。
  hints:
    - 先に 0.5 を足します。
  solution: 0.5 は 128 です。

- id: wrap
  kind: write
  function: int wrap_x(int x, int width)
  question: "画面の端から出たボールは、反対の端から戻ってきます。どんな x も 0 から width − 1 の範囲に収める `wrap_x` を書いてください。"
  cases: ["5, 240", "245, 240", "-1, 240"]
  random: { width: 1..240, x: -1000..1000 }
  # これは subpixel grade だけが試します。
  private: ["-480, 240", "1000000, 7"]
  starter: |
    int wrap_x(int x, int width) {
      return x;
    }
  answer: |
    int wrap_x(int x, int width) {
      return (x % width + width) % width;
    }
  slips:
    - code: int wrap_x(int x, int width) { return x % width; }
      why: C では、負の数の剰余は 0 か負になります。
  hints:
    - "C では `-1 % 240` はいくつになるでしょうか。"
  solution: "剰余を求め、`width` を足して、もう一度剰余を求めます。"

- id: racket
  kind: program
  question: 矢印キーでラケットが動きますが、画面の外へ出てしまいます。左右の壁で止まるように `racket.c` を直してください。
  starter: racket
  readOnly: [main.c, racket.h]
  checks:
    - title: ラケットが左の壁で止まる
      steps:
        - hold Left for 40 frames
        - variable: racket.x
          is: 0
    - title: ラケットが右の壁で止まる
      steps:
        - hold Right for 40 frames
        - rightmost: white
          is: 239
        - width: white
          is: 32
      unmet: "`racket.x` はラケットの左端です。ラケットの幅も考えましょう。"
  private:
    - title: 壁からまた離れられる
      steps:
        - hold Right for 40 frames, then hold Left for 10 frames
        - variable: racket.x
          is: 178
  answer:
    racket.c: |
      #include "racket.h"

      void move_racket(u16 held) {
        if (held & KEY_LEFT) racket.x -= RACKET_SPEED;
        if (held & KEY_RIGHT) racket.x += RACKET_SPEED;
        if (racket.x < 0) racket.x = 0;
        if (racket.x > SCREEN_WIDTH - RACKET_WIDTH) racket.x = SCREEN_WIDTH - RACKET_WIDTH;
      }
  hints:
    - 動かしたあとで、`racket.x` を 0 や `SCREEN_WIDTH - RACKET_WIDTH` と比べます。
  solution: 先に動かし、壁を越えていたら壁の位置に戻します。
