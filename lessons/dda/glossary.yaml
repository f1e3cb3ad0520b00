- id: dda
  term: DDA
  also: [Bresenham, ブレゼンハム]
  section: denominator
  meaning:
    en: A digital differential analyser. It keeps $x = q + r/B$ in integers, and so adds the fraction $A/B$ exactly.
    ja: Digital Differential Analyzer（デジタル微分解析器）の略です。$x = q + r/B$ を整数で持つので、分数 $A/B$ を誤差なく足せます。

- id: drift
  term: { en: "drift, of a position", ja: ずれ（位置の） }
  reading: ずれ
  section: race
  meaning:
    en: The error that builds up when a slightly wrong velocity is added again and again.
    ja: わずかに違う速度を足し続けることで、積み重なっていく誤差です。

- id: remainder
  term: { en: remainder, ja: 余り }
  reading: あまり
  section: denominator
  meaning:
    en: "A DDA’s $r$: the part of a pixel that has not yet made a whole one, in steps of $1/B$."
    ja: DDA の $r$ です。まだ 1 ピクセルに満たない分を、$1/B$ を単位に数えます。

- id: carry
  term: { en: carry, ja: 繰り上げ }
  also: [繰上げ, 繰り上がり, 桁上がり]
  reading: くりあげ
  section: denominator
  meaning:
    en: Taking $B$ from $r$ and adding 1 to $q$, when $r$ has reached $B$.
    ja: $r$ が $B$ に達したときに、$r$ から $B$ を引いて $q$ に 1 を足すことです。

- id: borrow
  term: { en: borrow, ja: 繰り下げ }
  also: [繰下げ, 繰り下がり]
  reading: くりさげ
  section: negative
  meaning:
    en: Taking 1 from $q$ and adding $B$ to $r$, when $r$ has gone below 0.
    ja: $r$ が負になったときに、$q$ から 1 を引いて $r$ に $B$ を足すことです。
