- id: knockback
  term: { en: knockback, ja: ふっとび量 }
  also: [Smash, スマブラ]
  reading: ふっとびりょう
  section: knockback
  meaning:
    en: The strength of a launch. It sets both the speed and the length of the flight.
    ja: ふっとびの強さです。飛ぶ速さと時間の両方が、これで決まります。

- id: blast-line
  term: { en: blast line, ja: 撃墜ライン }
  reading: げきついらいん
  meaning:
    en: "An edge of the field. A player who crosses it is knocked out: a KO."
    ja: フィールドの端です。これを越えたプレイヤーは撃墜されます。

- id: ko-percent
  term: { en: KO percent, ja: 撃墜 % }
  reading: げきついぱーせんと
  section: damage
  meaning:
    en: The least damage, before a move, at which that move knocks the player out.
    ja: ある技で撃墜されてしまう、技を受ける前の最小のダメージです。

- id: di
  term: { en: DI, ja: ベクトル変更 }
  reading: べくとるへんこう
  section: angle
  meaning:
    en: "Directional influence: turning a launch by holding the stick across it."
    ja: 飛ぶ向きと垂直にスティックを倒して、ふっとびの角度を変えることです。

- id: dot
  term: { en: dot product, ja: 内積 }
  reading: ないせき
  section: angle
  meaning:
    en: The sum $a_x b_x + a_y b_y$. If $b$ has a length of 1, it is how much of $a$ lies along $b$.
    ja: $a_x b_x + a_y b_y$ のことです。$b$ の長さが 1 なら、$a$ のうち $b$ の向きの成分を表します。

- id: radian
  term: { en: radian, ja: ラジアン }
  section: angle
  meaning:
    en: The unit of angle that C’s `sin` and `cos` take. A whole turn is $2\pi$, so one is about 57.3°.
    ja: C の `sin` や `cos` が使う角度の単位です。1 周が $2\pi$ なので、1 ラジアンは約 57.3° です。
