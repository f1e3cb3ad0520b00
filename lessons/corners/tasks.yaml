- id: knockback
  kind: predict
  setup: view=throw&sx=0&sy=0&controls=none&figures=none&captions=none
  watch: percent=89&weight=100&until=100&captions=knockback
  readout: knockback
  within: 0.5
  question:
    en: A player of weight 100 has 89%. The throw hits for 8% and then 3%, with a growth of 220% and a base of 50. What is the knockback?
    ja: 重さ 100、ダメージ 89% のプレイヤーを投げます。攻撃は 8% と 3%、ふっとびの伸びは 220%、基礎ふっとびは 50 です。ふっとび量はいくつでしょうか。
  slips:
    - answer: 158.1
      why:
        en: $P$ is the damage after both hits, so add 8 and 3 first.
        ja: $P$ は 2 回の攻撃を受けたあとのダメージなので、先に 8 と 3 を足します。
    - answer: 116.6
      why:
        en: Add the base knockback at the end.
        ja: 最後に、基礎ふっとびを足します。
    - answer: 164.3
      why:
        en: The launching hit's own 3% counts toward $P$ too.
        ja: ふっとばす攻撃の 3% も、$P$ に含めます。
  hints:
    - en: Follow the five steps. The first gives $P = 89 + 8 + 3 = 100$.
      ja: 5 つの手順どおりに計算します。最初は $P = 89 + 8 + 3 = 100$ です。
    - en: Steps 2 and 3 give 25. Multiply by 1.4 and add 18. Then multiply by 2.2 and add 50.
      ja: 手順 2 と 3 で 25 になります。1.4 を掛けて 18 を足し、さらに 2.2 を掛けて 50 を足します。
  solution:
    en: $(10 + 15) \cdot 1.4 + 18 = 53$, and $53 \cdot 2.2 + 50 = 166.6$.
    ja: $(10 + 15) \cdot 1.4 + 18 = 53$ で、$53 \cdot 2.2 + 50 = 166.6$ です。

- id: bend
  kind: predict
  setup: sx=0&sy=0&percent=130&controls=none&figures=none
  watch: sx=127&sy=0&until=100
  readout: angle
  within: 0.2
  question:
    en: 'The launch is at 70°, and the hold is fully right: $(X, Y) = (1, 0)$. What is the new angle, in degrees? Use $\sin 70^\circ = 0.94$.'
    ja: ふっとぶ角度は 70°、入力は右いっぱいの $(X, Y) = (1, 0)$ です。ずらしたあとの角度は何度でしょうか。$\sin 70^\circ = 0.94$ とします。
  slips:
    - answer: 69.84
      why:
        en: 0.17 is in radians. In degrees it is 9.74.
        ja: 0.17 の単位はラジアンです。度に直すと 9.74 です。
    - answer: 79.15
      why:
        en: "Mind the minus sign: holding right turns the launch toward the right."
        ja: 符号に注意してください。右に倒すと、角度は右のほうへ傾きます。
    - answer: 60.26
      why:
        en: That is the full 0.17 radians. Right is not quite at right angles to a launch at 70°.
        ja: それは 0.17 ラジアンをそのまま引いた値です。右向きの入力は、70° の向きとちょうど垂直ではありません。
  hints:
    - en: With $Y = 0$, the part across is $-1 \times \sin 70^\circ = -0.94$.
      ja: $Y = 0$ なので、垂直な成分は $-1 \times \sin 70^\circ = -0.94$ です。
    - en: Multiply that by 9.74°, and add the result to 70°.
      ja: それに 9.74° を掛けて、70° に足します。
  solution:
    en: The bend is $-0.94 \times 9.74^\circ = -9.15^\circ$. So the launch leaves at 60.85°.
    ja: ずれは $-0.94 \times 9.74^\circ = -9.15^\circ$ なので、角度は 60.85° になります。

- id: survive
  kind: goal
  setup: controller=round&sx=0&sy=0&percent=154&controls=sx,sy&figures=around
  keep:
    - percent
    - controller
    - angle
    - weight
    - base
    - growth
    - first
    - damage
    - drift
    - noise
  frame: 0
  question:
    en: You have 154%, so the exact diagonal is not quite enough. Drag along “KO % around the gate” to find a hold that survives.
    ja: ダメージは 154% で、ちょうど斜め 45° ではわずかに足りません。「倒す方向と撃墜 %」をドラッグして、生き残れる入力を見つけてください。
  conditions:
    - readout: angle
      max: 65
      drawn: false
      unmet:
        en: The launch is steeper than 65°, so it is not slowed. Turn the stick to between ↓ and ↘, to the right of the cliff.
        ja: 角度が 65° より急なので、減速していません。↓ と ↘ の間、段差より右の向きに倒してください。
    - readout: koPercent
      min: 155
      unmet:
        en: Push all the way, and move the orange dot toward the ring at the top of the graph.
        ja: いっぱいに倒したまま、オレンジの点をグラフの頂上の輪に近づけてください。
  answer: sx=70&sy=-107&until=110
  wrong: sx=127&sy=0
  hints:
    - en: You survive if the KO percent is more than your 154%. Look for the top of the graph.
      ja: 撃墜 % が 154% より高ければ生き残れます。グラフのいちばん高いところを探しましょう。
    - en: The top is between ↓ and ↘, a little nearer to ↘.
      ja: 頂上は ↓ と ↘ の間で、少し ↘ 寄りです。
  solution:
    en: Any full hold from about −51° to −68° survives. Past −79°, the launch is no longer bent under 65°, and the KO percent falls off the cliff.
    ja: およそ −51° から −68° の向きにいっぱいに倒せば、生き残れます。−79° より下に回すと角度が 65° を下回らなくなり、撃墜 % は崖から落ちるように下がります。

- id: model
  kind: choose
  setup: controller=pro&sx=127&sy=-127&controls=none&figures=none
  question:
    en: For three of the controllers, the model is one point under the measurement. What should we do?
    ja: 3 つのコントローラーで、モデルの値は実測より 1 ポイント低くなっています。どうするのがよいでしょうか。
  options:
    - text:
        en: Change 0.17 a little, until the two columns match.
        ja: 2 つの列が一致するまで、0.17 を少し変える
      why:
        en: Then the match would prove nothing, because we would have put it there. It would also move the two rows that agree now.
        ja: それでは、自分で一致させただけなので、何の裏付けにもなりません。いまは一致している 2 行もずれてしまいます。
    - text:
        en: Correct the measurements, since the formulas are exact.
        ja: 式は正確なので、実測値のほうを直す
      why:
        en: The measurements are what really happened. The model leaves things out, such as where the throw lets go.
        ja: 実測値は、実際に起きたことです。モデルのほうは、投げで手を離す位置などを省いています。
    - text:
        en: Show both as they are, and look for a reason for the gap.
        ja: 両方をそのまま示し、差の理由を探す
      correct: true
      why:
        en: An unfitted model that is within one point is good evidence, and the gap is a clue.
        ja: 調整していないモデルが 1 ポイント以内に収まるのは、よい裏付けです。残った差は、手がかりになります。
    - text:
        en: Throw the model away.
        ja: モデルを捨てる
      why:
        en: It gets the order right, and the size of the gain to within one point.
        ja: 順位は合っていますし、差の大きさも 1 ポイント以内で説明できています。
  hints:
    - en: The players held the best direction. Is that exactly 45° for this controller?
      ja: 実測では、最善の方向に倒しています。このコントローラーの最善の方向は、ちょうど 45° でしょうか。
  solution:
    en: "Keep both. One possible reason is in the lab: the players held the best direction, and the table's model holds 45°. For the Wii U Pro, the model's best hold gives {{=bestPercent at controller=pro}}%. Sticks also vary between units."
    ja: 両方とも残します。考えられる理由の 1 つは、ラボで確かめられます。実測は最善の方向、表のモデルは 45° の値です。Wii U Pro では、モデルでも最善の方向なら {{=bestPercent at controller=pro}}% になります。スティックの個体差もあります。

- id: switch
  kind: goal
  setup: view=throw&controller=round&sx=0&sy=0&percent=125&controls=angle&figures=holds
  keep:
    - controller
    - weight
    - base
    - growth
    - first
    - damage
    - drift
    - noise
    - sx
    - sy
  frame: 0
  question:
    en: Find the steepest whole “Launch angle” at which a hold of exactly −45° still beats sideways by 10 points or more. Its gain shrinks slowly, to under 16.5, and then vanishes.
    ja: ちょうど −45° に倒すほうが、真横より 10 ポイント以上有利である範囲で、「ふっとぶ角度」をできるだけ大きな整数にしてください。差は少しずつ縮み、16.5 を切ったあと急になくなります。
  conditions:
    - readout: diagonalGain
      min: 10
      unmet:
        en: Go back to 70°, and raise “Launch angle” one degree at a time. Stop before the gain drops.
        ja: 「ふっとぶ角度」を 70° に戻して 1° ずつ大きくし、差が急に縮む手前で止めてください。
    - readout: diagonalGain
      max: 16.5
      unmet:
        en: The diagonal still wins at a steeper angle, by a little less. Raise “Launch angle”.
        ja: もっと急な角度でも、差は少し縮むだけで、斜めのほうが有利です。「ふっとぶ角度」を大きくしてください。
    - readout: angle
      min: 74
      drawn: false
      unmet:
        en: The diagonal still wins by that much at a steeper angle. Raise “Launch angle”.
        ja: もっと急な角度でも、斜めは 10 ポイント以上有利です。「ふっとぶ角度」を大きくしてください。
  answer: angle=74&paused=1
  wrong: angle=78
  hints:
    - en: The diagonal bends a launch by about 9.3°, and must get it down to 65°.
      ja: 斜めの入力でずれる角度は約 9.3° です。これで 65° まで下げる必要があります。
  solution:
    en: 74°. At 75°, a hold of −45° cannot bend the launch to 65°, so it no longer slows it.
    ja: 74° です。75° では、−45° に倒しても 65° までずらせず、減速が効きません。

- id: low
  kind: goal
  setup: controller=round&angle=40&percent=132&sx=127&sy=-127&controls=sx,sy&figures=around
  keep:
    - percent
    - controller
    - angle
    - weight
    - base
    - growth
    - first
    - damage
    - drift
    - noise
  frame: 0
  question:
    en: The launch is at 40°, and you have 132%. Drag the stick, or along “KO % around the gate”, to find a hold that survives.
    ja: ふっとぶ角度は 40°、ダメージは 132% です。スティックか「倒す方向と撃墜 %」をドラッグして、生き残れる入力を見つけてください。
  conditions:
    - readout: koPercent
      min: 133
      unmet:
        en: Push all the way, and turn the stick toward the left. Move the orange dot toward the ring at the top of the graph.
        ja: いっぱいに倒したまま、スティックを左のほうへ回します。オレンジの点をグラフの頂上の輪に近づけてください。
  answer: sx=-127&sy=0&until=110
  wrong: sx=0&sy=127
  hints:
    - en: Which hold bends the launch up without any “up” in it?
      ja: 「上」の成分なしで角度を上にずらせるのは、どの向きでしょうか。
  solution:
    en: Hold left, toward the stage. That bends the launch to 46° and adds no speed.
    ja: ステージの側、つまり左に倒します。速さを増やさずに、角度を 46° までずらせます。
