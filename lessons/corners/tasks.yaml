- id: knockback
  kind: predict
  setup: view=throw&sx=0&sy=0
  watch: percent=89&weight=100&until=100
  readout: knockback
  within: 0.5
  question:
    en: The same throw is used on a player of weight 100, who has 89% before it. What is the knockback?
    ja: 同じ投げを、重さ 100、投げられる前のダメージが 89% のプレイヤーが受けます。ふっとび量はいくつでしょうか。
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
    - en: $P = 89 + 8 + 3 = 100$, and with $w = 100$ the weight's factor is 1.
      ja: $P = 89 + 8 + 3 = 100$ です。$w = 100$ なら、重さの係数は 1 になります。
    - en: $d = 3$, $g = 220$ and $b = 50$.
      ja: $d = 3$、$g = 220$、$b = 50$ です。
  solution:
    en: $(10 + 15) \cdot 1.4 + 18 = 53$, and $53 \cdot 2.2 + 50 = 166.6$.
    ja: $(10 + 15) \cdot 1.4 + 18 = 53$ で、$53 \cdot 2.2 + 50 = 166.6$ です。

- id: bend
  kind: predict
  setup: sx=0&sy=0&percent=130
  watch: sx=127&sy=0&until=100
  readout: angle
  within: 0.2
  question:
    en: "The launch is at 70°, and the player holds the stick fully to the right: $(X, Y) = (1, 0)$. What is the new angle, in degrees?"
    ja: ふっとぶ角度は 70° で、スティックは右いっぱい、つまり $(X, Y) = (1, 0)$ です。ずらしたあとの角度は何度でしょうか。
  slips:
    - answer: 69.84
      why:
        en: The change is in radians. Multiply it by $180 / \pi$.
        ja: 変化量の単位はラジアンです。$180 / \pi$ を掛けます。
    - answer: 79.15
      why:
        en: "Mind the minus sign: holding right turns the launch toward the right."
        ja: 符号に注意してください。右に倒すと、角度は右のほうへ傾きます。
    - answer: 60.26
      why:
        en: That is the full 0.17 radians. Right is not quite at right angles to a launch at 70°.
        ja: それは 0.17 ラジアンをそのまま引いた値です。右向きの入力は、70° の向きとちょうど垂直ではありません。
  hints:
    - en: With $Y = 0$ the change is $-0.17 \sin 70^\circ$ radians.
      ja: $Y = 0$ なので、変化量は $-0.17 \sin 70^\circ$ ラジアンです。
  solution:
    en: $0.17 \cdot 0.940 = 0.160$ radians, which is 9.15°. So the launch leaves at 60.85°.
    ja: $0.17 \cdot 0.940 = 0.160$ ラジアンで、9.15° にあたります。角度は 60.85° になります。

- id: survive
  kind: goal
  setup: controller=round&sx=0&sy=0&percent=154
  shows: [angle, koPercent]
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
    en: You have 154%, and a round gate, so the exact diagonal is just too little. Find a hold that survives the throw.
    ja: ダメージは 154%、ゲートは円形なので、ちょうど斜め 45° ではわずかに足りません。この投げで撃墜されない入力を見つけてください。
  conditions:
    - readout: angle
      max: 65
      unmet:
        en: The launch is still steeper than 65°, so it is not slowed at all.
        ja: 角度がまだ 65° より急なので、まったく減速していません。
    - readout: ko
      is: "false"
      unmet:
        en: It is bent far enough to be slowed, but still crosses the line. Push all the way, and move toward the top of the plot.
        ja: 減速が効く角度にはなりましたが、まだ撃墜されます。いっぱいに倒したまま、撃墜 % が上がる向きへ回しましょう。
  answer: sx=70&sy=-107&until=110
  wrong: sx=127&sy=0
  hints:
    - en: Push all the way to the gate, and look for the top of the plot.
      ja: ゲートに当たるまで倒し、グラフのいちばん高いところを探します。
  solution:
    en: Any full hold from about −51° to −68° survives. Past −79°, the launch is no longer bent under 65°, and the KO percent falls off the cliff.
    ja: およそ −51° から −68° の向きにいっぱいに倒せば、生き残れます。−79° より下に回すと角度が 65° を下回らなくなり、撃墜 % は崖から落ちるように下がります。

- id: model
  kind: choose
  setup: controller=pro&sx=127&sy=-127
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
  setup: view=throw&controller=round&sx=0&sy=0&percent=125
  shows: [sidewaysPercent, diagonalPercent]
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
    en: Find the steepest whole launch angle at which a hold of exactly −45° still beats sideways by 10 points or more.
    ja: ちょうど −45° に倒すほうが、真横に倒すより 10 ポイント以上有利なのは、「ふっとぶ角度」が何度までのときでしょうか。最も急な角度を整数で求めて、設定してください。
  conditions:
    - readout: diagonalGain
      min: 10
      unmet:
        en: At this angle the diagonal does not gain 10 points.
        ja: この角度では、真横との差が 10 ポイントに届きません。
    - readout: angle
      min: 74
      unmet:
        en: The diagonal still wins clearly at a steeper angle.
        ja: もっと急な角度でも、斜めははっきり有利です。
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
  setup: controller=round&angle=40&percent=132&sx=127&sy=-127
  shows: [angle, koPercent]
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
    en: Now the launch is at 40°, and you have 132%. The diagonal that saved you before does harm. Survive.
    ja: 今度は、ふっとぶ角度が 40°、ダメージが 132% です。先ほどの斜めの入力は、逆効果になります。撃墜されない入力を見つけてください。
  conditions:
    - readout: angle
      min: 40.5
      unmet:
        en: That does not bend the launch upward, away from the side.
        ja: それでは角度が上にずれず、横のラインから遠ざかれません。
    - readout: ko
      is: "false"
      unmet:
        en: It is bent upward, but still crosses the side. Holding up makes it faster.
        ja: 角度は上にずれましたが、まだ横のラインを越えます。上に倒すと、速くなってしまいます。
  answer: sx=-127&sy=0&until=110
  wrong: sx=0&sy=127
  hints:
    - en: Which hold bends the launch up without any “up” in it?
      ja: 「上」の成分なしで角度を上にずらせるのは、どの向きでしょうか。
  solution:
    en: Hold left, toward the stage. That bends the launch to 46° and adds no speed.
    ja: ステージの側、つまり左に倒します。速さを増やさずに、角度を 46° までずらせます。
