- id: register
  term:
    en: register
    ja: レジスタ
  reading: れじすた
  also: [DISPCNT, KEYINPUT]
  section: registers
  meaning:
    en: An address that is wired to a part of the hardware. Storing there sets it, and reading there asks it.
    ja: ハードウェアの一部につながっているアドレスです。書けば設定でき、読めば状態が分かります。

- id: memory-mapped
  term:
    en: memory-mapped I/O
    ja: メモリマップド I/O
  reading: めもりまっぷどあいおー
  section: registers
  meaning:
    en: Working the hardware by reading and writing addresses, as if it were memory.
    ja: メモリと同じようにアドレスを読み書きして、ハードウェアを操作する方式です。

- id: vram
  term: VRAM
  also: [video memory, ビデオメモリ]
  section: pixel
  meaning:
    en: Video memory, from which the display takes its picture. In mode 3 it has one colour for each pixel.
    ja: 表示する絵が入っているビデオメモリです。モード 3 では、ピクセルごとに色が 1 つ入ります。

- id: bgr555
  term: BGR555
  also: [RGB15, color, 色]
  section: colour
  meaning:
    en: "The GBA’s form of a colour: 5 bits each of blue, green and red, with red lowest."
    ja: GBA の色の形式です。青、緑、赤が 5 ビットずつで、赤がいちばん下です。

- id: game-loop
  term:
    en: game loop
    ja: ゲームループ
  reading: げーむるーぷ
  section: loop
  meaning:
    en: The loop that waits for a frame, reads the keys, moves things and draws them, for as long as a game runs.
    ja: フレームを待ち、キーを読み、動かして描く、を繰り返すループです。

- id: volatile
  term: volatile
  section: volatile
  meaning:
    en: Tells the compiler that something else changes or watches a place, so that no read or write of it is left out.
    ja: その場所がほかからも読み書きされることをコンパイラに伝え、読み書きを省かせないための指定です。
