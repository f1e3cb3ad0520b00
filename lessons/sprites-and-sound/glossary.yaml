- id: palette
  term:
    en: palette
    ja: パレット
  reading: ぱれっと
  also: [bank, バンク]
  section: palettes
  meaning:
    en: A table of colours. A pixel that uses it holds only a number in that table.
    ja: 色の表です。パレットを使うピクセルは、この表の番号だけを持ちます。

- id: tile
  term:
    en: tile
    ja: タイル
  reading: たいる
  also: [キャラクタ]
  section: tiles
  meaning:
    en: A picture of 8 × 8 numbers in a palette. Sprites are made of tiles.
    ja: パレットの番号を 8 × 8 個並べた絵です。スプライトはタイルでできています。

- id: sprite
  term:
    en: sprite
    ja: スプライト
  reading: すぷらいと
  also: [OAM, OBJ, attribute, アトリビュート]
  section: sprites
  meaning:
    en: A small picture that the display lays over the screen. Three attributes in OAM give its place, size and tiles.
    ja: 表示の回路が画面に重ねる小さな絵です。位置、大きさ、タイルは、OAM の 3 つのアトリビュートで決めます。

- id: dma
  term: DMA
  section: dma
  meaning:
    en: "Direct memory access: a circuit that fills or copies memory while the processor waits."
    ja: ダイレクトメモリアクセスの略で、CPU を待たせてメモリを埋めたりコピーしたりする回路です。

- id: square-wave
  term:
    en: square wave
    ja: 矩形波
  reading: くけいは
  also: [beep, hertz, 効果音, ヘルツ]
  section: sound
  meaning:
    en: A sound that jumps between two levels. The number of times a second, in hertz, is its pitch.
    ja: 2 つの値を交互に繰り返す音です。1 秒あたりの回数（ヘルツ）で高さが決まります。
