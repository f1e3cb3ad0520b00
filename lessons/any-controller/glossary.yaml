- id: axis
  term: { en: axis, ja: 軸 }
  reading: じく
  section: arrays
  meaning:
    en: An input that is a number from 0 to 1. A trigger is one, and a stick is two.
    ja: 0 から 1 の数で表される入力です。トリガーは 1 本、スティックは 2 本の軸です。

- id: switch
  term: { en: switch, ja: スイッチ }
  also: [hat, D-pad, 十字キー, 十字ボタン]
  section: arrays
  meaning:
    en: An input that is in one of up to nine positions, such as a D-pad.
    ja: 十字キーのように、最大 9 つの位置のどれかをとる入力です。

- id: ids
  term: { en: vendor id and product id, ja: ベンダー ID と製品 ID }
  reading: べんだー
  section: players
  meaning:
    en: Two numbers that name a controller’s maker and model.
    ja: コントローラーのメーカーと機種を表す 2 つの数です。

- id: polling
  term: { en: polling, ja: ポーリング }
  section: snapshots
  meaning:
    en: Asking for a snapshot of every input at regular times, usually once a frame.
    ja: すべての入力のスナップショットを、一定の間隔で読み取ることです。ふつうは 1 フレームに 1 回です。

- id: mask
  term: { en: mask, ja: マスク }
  section: masks
  meaning:
    en: An integer in which bit $n$ stands for button $n$.
    ja: ビット $n$ がボタン $n$ を表す整数です。

- id: bit-operators
  term: { en: bit operators, ja: ビット演算子 }
  also: [bitwise, AND, OR, NOT, 論理積, 論理和]
  reading: びっとえんざんし
  section: operators
  meaning:
    en: "`&` (and), `|` (or) and `~` (not), which work on each bit of an integer separately."
    ja: 整数をビットごとに計算する、`&`（かつ）、`|`（または）、`~`（反転）などの演算子です。

- id: chord
  term: { en: chord, ja: 同時押し }
  reading: どうじおし
  section: chords
  meaning:
    en: Several buttons held together.
    ja: 複数のボタンを一緒に押すことです。

- id: pattern
  term: { en: pattern, ja: パターン }
  section: chords
  meaning:
    en: A chord that also names buttons that must be up.
    ja: 同時押しに、離していなければならないボタンの指定を加えたものです。

- id: bit-field
  term: { en: bit field, ja: ビットフィールド }
  section: switches
  meaning:
    en: A number in which each bit has a meaning of its own. A switch’s position is not one.
    ja: ビットごとに別の意味を持つ数です。スイッチの位置は、これには当たりません。
