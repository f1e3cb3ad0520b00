- id: frame
  term: { en: frame, ja: フレーム }
  section: adding
  meaning:
    en: One picture on the screen, or the time that it stays there. A GBA shows 59.73 of them a second.
    ja: 画面に表示される 1 枚の絵、またはそれが表示されている時間です。GBA は毎秒 59.73 フレームを表示します。

- id: gba
  term: GBA
  section: position
  meaning:
    en: The Game Boy Advance, a handheld console of 2001. It has a 240 × 160 screen, and no hardware for `float` or for division.
    ja: 2001 年に発売された携帯ゲーム機、ゲームボーイアドバンスです。画面は 240 × 160 で、`float` や割り算のための回路はありません。

- id: pixel
  term: { en: pixel, ja: ピクセル }
  also: [px, 画素]
  section: position
  meaning:
    en: One of the tiny squares that make up a screen. The lab shortens it to px.
    ja: 画面を作っている小さな正方形の 1 つです。ラボでは px と略します。

- id: velocity
  term: { en: velocity, ja: 速度 }
  reading: そくど
  section: adding
  meaning:
    en: The pair $(dx, dy)$ that is added to the position in every frame.
    ja: 毎フレーム位置に足す、$(dx, dy)$ の組です。

- id: speed
  term: { en: speed, ja: 速さ }
  reading: はやさ
  section: slope
  meaning:
    en: The length of the velocity, $\sqrt{dx^2 + dy^2}$. It has no direction.
    ja: 速度の大きさ $\sqrt{dx^2 + dy^2}$ です。向きは持ちません。

- id: subpixel
  term: { en: subpixel position, ja: サブピクセル }
  section: fraction
  meaning:
    en: A position that is kept to a fraction of a pixel, and rounded only to be drawn.
    ja: 1 ピクセルより細かく覚えておく位置です。丸めるのは描くときだけです。
