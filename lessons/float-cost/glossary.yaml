- id: cycle
  term: { en: cycle, ja: サイクル }
  section: budget
  meaning:
    en: One tick of the processor. A GBA has 280,896 in a frame.
    ja: プロセッサのクロックの 1 回分です。GBA の 1 フレームは 280,896 サイクルです。

- id: vblank
  term: { en: vertical blank, ja: 垂直ブランク }
  reading: すいちょくぶらんく
  section: late
  meaning:
    en: The pause after the screen has been drawn. A game waits for it before it shows its next picture.
    ja: 画面を描き終えたあとの休みの期間です。ゲームはこれを待ってから、次の絵を表示します。

- id: fps
  term: fps
  section: late
  meaning:
    en: "Frames per second: how many new pictures a game shows in a second."
    ja: ゲームが 1 秒間に表示する、新しい絵の枚数です。

- id: instruction
  term: { en: instruction, ja: 命令 }
  reading: めいれい
  section: float
  meaning:
    en: One step that is built into a processor, such as adding two integers.
    ja: 整数の足し算など、CPU が直接実行できる 1 つの操作です。

- id: rom
  term: ROM
  section: placement
  meaning:
    en: The cartridge’s memory, which makes the processor wait. Also a file that holds a copy of it.
    ja: カートリッジのメモリで、読むたびにプロセッサを待たせます。その中身を写したファイルも ROM と呼びます。

- id: iwram
  term: IWRAM
  section: placement
  meaning:
    en: 32 KB of memory inside the processor’s chip, with no waits.
    ja: プロセッサのチップの中にある、待ち時間のない 32 KB のメモリです。

- id: thumb
  term: { en: Thumb and ARM, ja: Thumb と ARM }
  section: closer
  meaning:
    en: The processor’s two sets of instructions. Thumb’s are 16 bits long, and ARM’s are 32 and do more.
    ja: プロセッサの 2 つの命令セットです。Thumb の命令は 16 ビットです。ARM の命令は 32 ビットで、1 命令でできることが増えます。

- id: emulator
  term: { en: emulator, ja: エミュレーター }
  meaning:
    en: A program that imitates a console. This course’s cycle counts come from one, mGBA.
    ja: ゲーム機の動作をまねるプログラムです。このコースのサイクル数は、そのひとつの mGBA で測りました。
