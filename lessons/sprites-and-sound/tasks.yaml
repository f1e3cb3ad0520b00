- id: digit
  kind: predict
  setup: source=@tile.c&frame=3
  watch: source=@tile.c&define=TOP_ROW:0x00300000,FIND:3&frame=3&paused=1
  readout: output
  question:
    en: A row of a tile is `0x00300000`. The leftmost pixel is x = 0. At which x is the pixel of colour 3?
    ja: タイルの中の 1 行が `0x00300000` です。左端を x = 0 とすると、3 番の色のピクセルの x はいくつでしょうか。
  slips:
    - answer: 2
      why:
        en: That counts from the left of the number. Pixel 0 is its lowest digit, on the right.
        ja: それは数の左から数えた位置です。ピクセル 0 は、右端のいちばん下の桁です。
    - answer: 6
      why:
        en: It is the sixth digit from the right, but x counts from 0.
        ja: 右から 6 桁目ですが、x は 0 から数えます。
  hints:
    - en: Count the digits from the right, and begin with 0.
      ja: 右の桁から、0、1、2、…と数えます。
    - en: How many 0s come after the 3?
      ja: 3 の右に、0 はいくつありますか。
  solution:
    en: Five digits are to the right of the 3, so five pixels are to its left. It is at x = 5.
    ja: 3 の右に 5 桁あるので、画面では左に 5 ピクセルあります。x = 5 です。

- id: draw
  kind: program
  from: block-breaker/states
  question:
    en: Draw your ball in `ball_tile`, with the digits 0 to 3. Fill at least 32 pixels, and leave the four corners clear. Change its colours if you like.
    ja: "`ball_tile` に、0〜3 の数字で自分のボールを描いてください。32 ピクセル以上を塗り、四隅は透明のままにします。色も自由に変えられます。"
  starter: with-sprite
  editable: [graphics.c]
  answer:
    - file: graphics.c
      old: |
        0x00000000,
        0x00000000,
        0x00000000,
        0x00011000,
        0x00011000,
        0x00000000,
        0x00000000,
        0x00000000,
      new: |
        0x00111100,
        0x01112210,
        0x11122221,
        0x31112211,
        0x31111111,
        0x33111111,
        0x03311110,
        0x00333300,
  checks:
    - title:
        en: At least 32 of its pixels have a colour
        ja: 32 ピクセル以上に色がついている
      steps:
        - wait 10 frames
        - count: not black
          region: [116, 100, 8, 8]
          min: 32
      unmet:
        en: Each row is `0x` and eight digits. Only the digits 1, 2 and 3 have a colour.
        ja: 各行は `0x` と 8 桁の数字です。色があるのは 1、2、3 だけです。
    - title:
        en: The four corners are clear
        ja: 四隅が透明である
      steps:
        - wait 10 frames
        - pixel: [116, 100]
          color: black
        - pixel: [123, 100]
          color: black
        - pixel: [116, 107]
          color: black
        - pixel: [123, 107]
          color: black
  slips:
    - code:
        - file: graphics.c
          old: 0x00111100,
          new: 0x11111111,
      why:
        en: A corner has a colour. The first and the last rows must begin and end with the digit 0.
        ja: 隅に色がついています。最初と最後の行は、両端の桁を 0 にしてください。
  hints:
    - en: Each row has exactly eight digits after `0x`. `0x00111100` makes a good top and bottom.
      ja: どの行も、`0x` のあとはちょうど 8 桁です。最初と最後の行には `0x00111100` が使えます。
    - en: Use `0x01111110` for the next rows, and `0x11111111` for the middle four. Then add some 2s for a shine.
      ja: その内側の行は `0x01111110`、真ん中の 4 行は `0x11111111` にします。2 をいくつか入れると、つやが出ます。
  solution:
    en: Ours has a shine at the top left and a shadow at the bottom right. In the code they are the other way round.
    ja: 見本では、左上につや、右下に影をつけました。コードでは左右が逆になっています。

- id: follow
  kind: program
  from: draw
  setup: figures=none
  question:
    en: The game’s ball is flying unseen. In `draw_graphics`, put sprite 0 where it is. Its place is `ball.x.position` and `ball.y.position`.
    ja: ゲームのボールは、見えないまま飛んでいます。`draw_graphics` で、スプライト 0 をその位置に置いてください。位置は `ball.x.position` と `ball.y.position` です。
  answer:
    - file: graphics.c
      old: |
        int x = 116;
        int y = 100;
      new: |
        int x = ball.x.position >> 8;
        int y = ball.y.position >> 8;
  checks:
    - title:
        en: Sprite 0 sits on the racket, at (116, 142)
        ja: スプライト 0 がラケットの上の (116, 142) にある
      steps:
        - wait 10 frames
        - count: not black
          region: [116, 142, 8, 8]
          min: 32
        - count: not black
          region: [116, 100, 8, 8]
          is: 0
    - title:
        en: It flies with the ball
        ja: ボールと一緒に飛ぶ
      steps:
        - wait 10 frames, then press A
        - wait 29 frames
        - count: not black
          region: [140, 97, 10, 10]
          min: 32
        - count: not black
          region: [0, 130, 240, 20]
          is: 0
  slips:
    - code:
        - file: graphics.c
          old: |
            int x = ball.x.position >> 8;
            int y = ball.y.position >> 8;
          new: |
            int x = ball.x.position;
            int y = ball.y.position;
      why:
        en: The sprite is somewhere else. The positions count 256ths of a pixel, so shift each with `>> 8`.
        ja: スプライトが別の場所にあります。位置は 256 分の 1 ピクセルが単位なので、`>> 8` でピクセルに直します。
  hints:
    - en: A sprite’s place is in whole pixels, and the ball’s is a `fix`.
      ja: スプライトの位置は整数のピクセルですが、ボールの位置は `fix` です。
    - en: "`int x = ball.x.position >> 8;`, and the same for y."
      ja: "`int x = ball.x.position >> 8;` とし、y も同じようにします。"
  solution:
    en: There is no erasing, and nothing to remember from the frame before.
    ja: 消す処理も、前のフレームの位置を覚えておく必要もありません。

- id: dma
  kind: program
  from: follow
  setup: machine=gba
  question:
    en: The Start key redraws the field, which takes several frames. In `main.c`, make `draw_box` fill each row with `dma_fill`, so that it takes one.
    ja: Start キーで画面を描き直すのに、数フレームかかっています。`main.c` の `draw_box` が各行を `dma_fill` で塗るようにして、1 フレームに収めてください。
  answer:
    - file: main.c
      old: |
        for (int column = x; column < x + width; column++)
          VRAM[row * 240 + column] = color;
      new: dma_fill(&VRAM[row * 240 + x], color, 2 * width);
  checks:
    - title:
        en: The blocks and the racket are as before
        ja: ブロックとラケットが今までどおり描かれる
      steps:
        - wait 10 frames
        - count: not black
          region: [0, 20, 240, 44]
          is: 6480
        - count: white
          region: [0, 150, 240, 10]
          is: 160
      unmet:
        en: Check two things. A row has `2 * width` bytes, and its address must use the loop’s variable, so that each turn fills another row.
        ja: 2 点を確かめてください。1 行は `2 * width` バイトです。また、1 周ごとに別の行を塗るように、アドレスにはループの変数を使います。
    - title:
        en: A new game takes less than a frame
        ja: ゲームのやり直しが 1 フレーム以内に終わる
      steps:
        - wait 10 frames
        - hold Start for 12 frames
        - readout: cycles
          max: 280896
  slips:
    - code:
        - file: main.c
          old: dma_fill(&VRAM[row * 240 + x], color, 2 * width);
          new: dma_fill(&VRAM[row * 240 + x], color, width);
      why:
        en: Every box is half as wide as it should be. The count is in bytes, and a pixel has two.
        ja: どの四角も、幅が半分になっています。量はバイト数で、1 ピクセルは 2 バイトです。
  hints:
    - en: Keep the loop over the rows. One call takes the place of the whole inner loop.
      ja: 行のループはそのままです。内側のループ全体を、1 回の呼び出しに置き換えます。
    - en: A row begins at `&VRAM[row * 240 + x]`, and has `2 * width` bytes.
      ja: 行の先頭は `&VRAM[row * 240 + x]`、量は `2 * width` バイトです。
  solution:
    en: Every box in the game goes through this one function, so they all get faster.
    ja: ゲームの四角はすべてこの関数で描いているので、全部が速くなります。

- id: picture
  kind: program
  from: dma
  question:
    en: Show your mascot as sprite 1, at (104, 76) until the serve. The hints repeat the five steps.
    ja: マスコットをスプライト 1 にして、サーブまで (104, 76) に表示します。5 つの手順は、ヒントでも見られます。
  answer:
    - with-mascot
    - file: graphics.c
      old: '#include "game.h"'
      new: |
        #include "game.h"
        #include "mascot.h"
    - file: graphics.c
      old: for (int y = 0; y < 8; y++) rows[y] = ball_tile[y];
      new: |
        for (int y = 0; y < 8; y++) rows[y] = ball_tile[y];
        dma_copy(&OBJ_PALETTE[16], mascot_palette,
                 sizeof mascot_palette);
        dma_copy(OBJ_TILE(513), mascot_tiles, sizeof mascot_tiles);
    - file: graphics.c
      old: obj_set(0, ATTR0_Y(y), ATTR1_X(x), ATTR2_TILE(512));
      new: |
        obj_set(0, ATTR0_Y(y), ATTR1_X(x), ATTR2_TILE(512));
        obj_set(1, state == PLAY ? ATTR0_HIDE : ATTR0_Y(76),
                ATTR1_X(104) | ATTR1_SIZE(2),
                ATTR2_TILE(513) | ATTR2_PALETTE(1));
  checks:
    - title:
        en: The mascot is on the screen
        ja: マスコットが表示されている
      steps:
        - wait 10 frames
        - count: not black
          region: [104, 76, 32, 32]
          min: 30
      unmet:
        en: Its colours go to `&OBJ_PALETTE[16]` and its tiles to `OBJ_TILE(513)`, unlike in the example in `mascot.h`. Then it needs `obj_set`.
        ja: "`mascot.h` の例とは違い、色は `&OBJ_PALETTE[16]` へ、タイルは `OBJ_TILE(513)` へコピーします。`obj_set` の呼び出しも必要です。"
    - title:
        en: Its lower half is there too
        ja: 下半分も表示されている
      steps:
        - wait 10 frames
        - count: not black
          region: [104, 92, 32, 16]
          min: 8
      unmet:
        en: Copy `sizeof mascot_tiles` bytes. If your drawing has nothing down there, make it taller.
        ja: コピーする量は `sizeof mascot_tiles` バイトです。絵の下半分が空なら、もう少し大きく描いてください。
    - title:
        en: It has its own colours
        ja: マスコットが自分の色で表示されている
      steps:
        - wait 10 frames
        - address: 0x0700000C
          name: OAM[1].attr2
          mask: 0xF000
          min: 0x1000
      unmet:
        en: Sprite 1 is using the ball’s colours. Add `ATTR2_PALETTE(1)` to its last attribute.
        ja: スプライト 1 が、ボールの色を使っています。最後のアトリビュートに `ATTR2_PALETTE(1)` を加えてください。
    - title:
        en: The ball has kept its tile
        ja: ボールのタイルが壊れていない
      steps:
        - wait 10 frames
        - count: not black
          region: [116, 142, 8, 8]
          min: 32
        - pixel: [116, 142]
          color: black
      unmet:
        en: Tile 512 and bank 0 are the ball’s.
        ja: タイル 512 とバンク 0 は、ボールが使っています。
    - title:
        en: The mascot goes at the serve
        ja: サーブすると、マスコットが消える
      steps:
        - wait 10 frames, then press A
        - wait 5 frames
        - count: not black
          region: [104, 76, 32, 32]
          is: 0
  slips:
    - code:
        - file: graphics.c
          old: "obj_set(1, state == PLAY ? ATTR0_HIDE : ATTR0_Y(76),"
          new: obj_set(1, ATTR0_Y(76),
      why:
        en: It stays in the way. While `state` is PLAY, its first attribute must be `ATTR0_HIDE`.
        ja: プレイ中も表示されたままです。`state` が PLAY の間は、最初のアトリビュートを `ATTR0_HIDE` にします。
    - code:
        - file: graphics.c
          old: ATTR2_TILE(513) | ATTR2_PALETTE(1));
          new: ATTR2_TILE(513));
      why:
        en: Its colours are in bank 1, and a sprite uses bank 0 unless it is told.
        ja: マスコットの色はバンク 1 にあります。指定しないと、スプライトはバンク 0 を使います。
  hints:
    - en: Open [the PNG](mascot.png) from “Files”, and add it for sprites of 32 × 32, named `mascot`. Then write `#include "mascot.h"` in `graphics.c`.
      ja: 「ファイル」から [PNG](mascot.png) を開き、32 × 32 のスプライトとして `mascot` という名前で追加します。`graphics.c` に `#include "mascot.h"` と書きます。
    - en: "In `start_graphics`: `dma_copy(&OBJ_PALETTE[16], mascot_palette, sizeof mascot_palette);` and `dma_copy(OBJ_TILE(513), mascot_tiles, sizeof mascot_tiles);`"
      ja: "`start_graphics` に、`dma_copy(&OBJ_PALETTE[16], mascot_palette, sizeof mascot_palette);` と `dma_copy(OBJ_TILE(513), mascot_tiles, sizeof mascot_tiles);` を書きます。"
    - en: "In `draw_graphics`: `obj_set(1, state == PLAY ? ATTR0_HIDE : ATTR0_Y(76), ATTR1_X(104) | ATTR1_SIZE(2), ATTR2_TILE(513) | ATTR2_PALETTE(1));`"
      ja: "`draw_graphics` に、`obj_set(1, state == PLAY ? ATTR0_HIDE : ATTR0_Y(76), ATTR1_X(104) | ATTR1_SIZE(2), ATTR2_TILE(513) | ATTR2_PALETTE(1));` を書きます。"
  solution:
    en: The picture stays in the ROM, and is copied to video memory once. Add it again whenever you have redrawn it.
    ja: 絵は ROM に置かれ、最初に 1 回ビデオメモリへコピーされます。描き直したら、もう一度追加するだけで差し替えられます。

- id: beep
  kind: program
  from: picture
  question:
    en: Make each block beep as it breaks, with a note that fades. Turn the sound on in `start_game`, and play the note in `break_block`.
    ja: ブロックが壊れるたびに、だんだん消える音を鳴らしてください。`start_game` で音をオンにし、`break_block` で鳴らします。
  answer:
    - file: blocks.c
      old: blocks_left--;
      new: |
        blocks_left--;
        sound_tone(880 - 220 * row, 1);
    - file: game.c
      old: start_graphics();
      new: |
        sound_init();
        start_graphics();
  checks:
    - title:
        en: The sound is turned on
        ja: 音がオンになっている
      steps:
        - wait 10 frames
        - address: 0x04000084
          name: REG_SOUNDCNT_X
          mask: 0x0080
          is: 0x0080
      unmet:
        en: Call `sound_init();` in `start_game`, which is in `game.c`.
        ja: "`game.c` の `start_game` で `sound_init();` を呼んでください。"
    - title:
        en: It is silent until a block breaks
        ja: ブロックが壊れるまでは鳴らない
      steps:
        - wait 10 frames, then press A
        - wait 54 frames
        - address: 0x04000062
          name: REG_SOUND1CNT_H
          mask: 0xF000
          is: 0
      unmet:
        en: "`break_block` is also called when nothing is hit. Play the note inside its `if`."
        ja: "`break_block` は、何にも当たっていないときにも呼ばれます。音は `if` の中で鳴らしてください。"
    - title:
        en: A broken block starts a note that fades
        ja: ブロックが壊れると、だんだん消える音が鳴る
      steps:
        - wait 10 frames, then press A
        - hold Select for 1 frame, then wait 1 frame
        - address: 0x04000062
          name: REG_SOUND1CNT_H
          mask: 0xF000
          min: 0x1000
          unmet:
            en: Once the sound is on, call `sound_tone` where `blocks_left` goes down.
            ja: 音をオンにしたうえで、`blocks_left` を減らすところで `sound_tone` を呼んでください。
        - address: 0x04000062
          name: REG_SOUND1CNT_H
          mask: 0x0700
          min: 0x0100
  slips:
    - code:
        - file: blocks.c
          old: sound_tone(880 - 220 * row, 1);
          new: sound_tone(880, 0);
      why:
        en: With a fade of 0 the note never ends. Use 1 to 7.
        ja: 長さが 0 だと、音が鳴りやみません。1〜7 にしてください。
  hints:
    - en: You need one line in `game.c`, and one in `blocks.c`. “Files” lists them.
      ja: "`game.c` に 1 行、`blocks.c` に 1 行です。「ファイル」から開けます。"
    - en: Put `sound_tone(880, 1);` just before `return 1;`. Then turn the sound on, under the screen, and play.
      ja: "`return 1;` の直前に `sound_tone(880, 1);` と書きます。画面の下で音をオンにして、遊んでみましょう。"
  solution:
    en: Ours takes the pitch from the row, so higher blocks have higher notes.
    ja: 見本では、段によって高さを変えました。上のブロックほど高い音になります。
