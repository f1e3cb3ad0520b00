- id: drift
  term: { en: "drift, of a stick", ja: ドリフト }
  also: [center, off-centre]
  section: drift
  meaning:
    en: The steady error of a stick that is left alone.
    ja: 手を離したスティックの値が、いつも同じ側にずれていることです。

- id: noise
  term: { en: noise, ja: ノイズ }
  section: drift
  meaning:
    en: The trembling of a reading from one frame to the next.
    ja: 読み取った値が、フレームごとに細かく揺れることです。

- id: deadzone
  term: { en: deadzone, ja: デッドゾーン }
  also: [dead zone, 遊び, 不感帯]
  section: radial
  meaning:
    en: A region around the centre in which a stick is taken to be at rest. A radial one is a circle, and an axial one treats each axis alone.
    ja: スティックが倒されていないとみなす、中心のまわりの範囲です。円形にする方法と、軸ごとに決める方法があります。

- id: tilt
  term: { en: tilt, ja: 傾き（スティックの） }
  also: [joystick, thumbstick, ジョイスティック]
  reading: かたむき
  section: reading
  meaning:
    en: A stick’s distance from its centre.
    ja: スティックの、中心からの距離です。

- id: gate
  term: { en: gate, ja: ゲート }
  section: reading
  meaning:
    en: The rim that stops a stick. It may be round, octagonal or square.
    ja: スティックを止める外周の枠です。円形、八角形、正方形などがあります。

- id: inner-radius
  term: { en: inner radius, ja: 内側の半径 }
  reading: うちがわのはんけい
  section: radial
  meaning:
    en: The tilt up to which a stick is ignored.
    ja: スティックを無視する範囲の半径です。傾きがこれ以下なら、出力は 0 です。

- id: outer-radius
  term: { en: outer radius, ja: 外側の半径 }
  reading: そとがわのはんけい
  section: scaled
  meaning:
    en: The tilt from which a stick gives full speed.
    ja: 出力の長さが最大の 1 になる傾きです。
