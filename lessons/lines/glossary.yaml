- id: octant
  term: { en: octant, ja: 八分円 }
  reading: はちぶんえん
  section: octants
  meaning:
    en: One eighth of all directions, between an axis and a diagonal.
    ja: すべての向きを 8 つに分けたうちのひとつで、軸と対角線にはさまれた範囲です。

- id: misplaced
  term: { en: misplaced pixel, ja: ずれたピクセル }
  reading: ずれたぴくせる
  section: half
  meaning:
    en: A pixel of a line that is more than half a pixel from the true line.
    ja: 線のピクセルのうち、本当の直線から半ピクセルより大きく離れているものです。

- id: steep
  term: { en: steep and wide lines, ja: 縦長の線と横長の線 }
  reading: たてながのせんとよこながのせん
  also: [Bresenham, ブレゼンハム]
  section: wide
  meaning:
    en: A steep line is taller than it is wide, and has one pixel in each row. A wide line has one in each column.
    ja: 縦長の線は 1 行に 1 つ、横長の線は 1 列に 1 つ、ピクセルを描きます。
