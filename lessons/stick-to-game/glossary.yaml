- id: clamp
  term: { en: clamping, ja: クランプ（範囲に収める） }
  section: pipeline
  meaning:
    en: Keeping a value within two limits, by replacing anything beyond one with that limit.
    ja: 限界を超えた値をその限界に置き換えて、範囲の中に収めることです。

- id: saturation
  term: { en: saturation, ja: 飽和 }
  reading: ほうわ
  section: bands
  meaning:
    en: The state of an axis that is full, so that pushing further gives no more.
    ja: 軸の入力が最大に達し、それ以上倒しても増えない状態です。

- id: arctangent
  term: { en: arctangent, ja: アークタンジェント }
  also: [atan, 逆正接]
  section: least
  meaning:
    en: The function that turns a slope, up divided by across, into an angle.
    ja: 「縦 ÷ 横」の値から角度を求める関数です。

- id: arccosine
  term: { en: arccosine, ja: アークコサイン }
  also: [acos, 逆余弦]
  section: full
  meaning:
    en: The function that gives an angle of a right-angled triangle, from the side next to it divided by the long side.
    ja: 直角三角形の「底辺 ÷ 斜辺」の値から角度を求める関数です。

- id: notch
  term: { en: notch, ja: ノッチ }
  section: quirks
  meaning:
    en: A corner of a gate, which guides the stick. Notching is filing one deeper.
    ja: スティックを導く、ゲートの角です。これを削って深くすることをノッチ加工といいます。

- id: neutral
  term: { en: neutral, ja: ニュートラル }
  section: mods
  meaning:
    en: "The place that a controller takes for 0: wherever its stick was at start-up."
    ja: コントローラーが 0 とみなす位置です。起動したときのスティックの位置で決まります。
