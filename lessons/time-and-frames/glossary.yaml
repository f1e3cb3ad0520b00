- id: scan-line
  term:
    en: scan line
    ja: 走査線
  reading: そうさせん
  also: [scanline, VCOUNT, スキャンライン]
  section: lines
  meaning:
    en: One row of the screen, as the display draws it. It takes 1,232 cycles, and `REG_VCOUNT` gives its number.
    ja: 表示の回路が描く、画面の 1 行です。1 本に 1,232 サイクルかかり、番号は `REG_VCOUNT` で分かります。

- id: tearing
  term:
    en: tearing
    ja: ティアリング
  reading: てぃありんぐ
  also: [テアリング]
  section: tearing
  meaning:
    en: A picture that is part old and part new, because it was changed while the display was drawing it.
    ja: 表示の途中で絵を書き換えたために、古い絵と新しい絵が 1 画面に混ざることです。

- id: flicker
  term:
    en: flicker
    ja: ちらつき
  reading: ちらつき
  also: [フリッカー]
  section: flicker
  meaning:
    en: A thing that comes and goes, because the display sometimes passes between its erasing and its drawing.
    ja: 消してから描くまでの間に表示が通り過ぎて、ものが出たり消えたりすることです。

- id: timer
  term:
    en: timer
    ja: タイマー
  reading: たいまー
  also: [cascade, カスケード]
  section: timers
  meaning:
    en: A counter in the hardware that goes on whatever the program is doing. A GBA has four.
    ja: プログラムの動きに関係なく数え続ける、ハードウェアのカウンタです。GBA には 4 つあります。

- id: interrupt
  term:
    en: interrupt
    ja: 割り込み
  reading: わりこみ
  also: [IRQ, handler, ハンドラ]
  section: interrupts
  meaning:
    en: The hardware stops the program, calls a function, its handler, and then lets the program go on.
    ja: ハードウェアがプログラムを中断してハンドラという関数を呼び、そのあと続きに戻す仕組みです。
