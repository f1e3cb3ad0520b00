- id: smallest
  kind: goal
  setup: source=virtual&thumb=rest&drift=0.06&noise=0.02&inner=0.03&controls=inner&figures=none&captions=dots,close-up
  keep:
    - method
    - source
    - thumb
    - drift
    - noise
    - measure
    - uncentred
    - flipped
  frame: 600
  question:
    en: This stick drifts by 0.06, and its noise adds up to 0.02 more. Set “Inner radius” so that the ball stays still for 600 frames. Give up no more than 17% of the travel.
    ja: このスティックのドリフトは 0.06、ノイズは最大 0.02 です。ボールが 600 フレームの間動かないように、「内側の半径」を決めてください。使えなくなる可動域は 17% までとします。
  conditions:
    - readout: distance
      is: 0
      unmet:
        en: The white dot still gets out of the black circle, at least now and then. Make “Inner radius” larger.
        ja: 白い点が、まだ黒い円の外に出ることがあります。「内側の半径」を大きくしてください。
    - readout: lost
      max: 0.17
      unmet:
        en: The ball stays put, but the circle is larger than it needs to be. Make “Inner radius” smaller.
        ja: ボールは止まりましたが、円が必要以上に大きくなっています。「内側の半径」を小さくしてください。
  answer: inner=0.08&until=240
  wrong: inner=0.06
  hints:
    - en: The black circle must cover every place that the white dot shakes to.
      ja: 白い点が揺れる範囲を、黒い円ですべて覆う必要があります。
    - en: At worst, the noise points the same way as the drift. Add the two.
      ja: 最悪の場合、ノイズはドリフトと同じ向きになります。2 つを足してみましょう。
  solution:
    en: The stick can be as far as 0.06 + 0.02 = 0.08 from the centre, so that is the radius. It takes 16% of the travel.
    ja: スティックは中心から最大 0.06 + 0.02 = 0.08 離れるので、半径は 0.08 です。可動域の 16% にあたります。

- id: symptom
  kind: choose
  setup: source=virtual&thumb=rest&controls=uncentred,flipped&figures=none
  question:
    en: A game has a radial deadzone of the right size. Its ball steers well, but creeps when you let go. What is wrong with the test? Switch on each mistake in the lab, and press play.
    ja: 十分な大きさの円形のデッドゾーンがあるのに、手を離してもボールが動き続けます。操作は普通にできます。判定のどこが誤りでしょうか。ラボで誤りを 1 つずつオンにして、再生してみましょう。
  options:
    - text:
        en: The test has `<` in place of `>`.
        ja: "`>` を `<` にしている"
      why:
        en: Then the ball would creep, but would stop as soon as the stick was really pushed.
        ja: それなら勝手には動きますが、スティックを本当に倒すと止まってしまうはずです。
    - text:
        en: The test does not subtract the centre.
        ja: 中心を引いていない
      correct: true
      why:
        en: The deadzone sits in a corner that the stick never visits.
        ja: デッドゾーンが、スティックの届かない角にあります。
    - text:
        en: It has both of those mistakes.
        ja: その両方
      why:
        en: With both, the stick is never accepted, and the ball would not move at all.
        ja: 両方なら入力はまったく通らず、ボールは動けないはずです。
    - text:
        en: It needs a square root.
        ja: 平方根をとっていない
      why:
        en: Comparing the squares gives the same answer as comparing the distances.
        ja: 2 乗どうしを比べても、距離を比べたのと同じ結果になります。
  hints:
    - en: Switch on one mistake at a time. The ball stops only where it is black.
      ja: 誤りを 1 つずつオンにしてみましょう。ボールが止まるのは、黒い部分だけです。
    - en: Which mistake leaves no black anywhere inside the gate?
      ja: ゲートの中に黒い部分がなくなるのは、どの誤りでしょうか。
  solution:
    en: Without the centre, the test is true everywhere that a round stick can go, for any $r$ under 0.207. The game behaves as if it had no deadzone.
    ja: 中心を引かないと、$r$ が 0.207 未満であるかぎり、スティックが届くすべての位置で判定が真になります。デッドゾーンがないのと同じです。

- id: scaled
  kind: predict
  setup: source=virtual&method=scaled&thumb=hold&tilt=0.4&heading=0&drift=0&noise=0&controls=none&figures=curve&captions=dots,coordinates
  watch: thumb=hold&tilt=0.2&heading=0&until=60&figures=curve&captions=dots,coordinates
  readout: size
  within: 0.005
  question:
    en: A scaled radial deadzone has an inner radius of 0.1 and an outer radius of 0.5. The reading is $(0.7, 0.5)$. What is the output’s length?
    ja: 補正つきの円形のデッドゾーンで、内側の半径は 0.1、外側の半径は 0.5 です。読み取り値が $(0.7, 0.5)$ のとき、出力の長さはいくつでしょうか。
  slips:
    - answer: 0.4
      why:
        en: That is the plain radial length. Subtract the inner radius first.
        ja: それは補正なしの長さです。先に内側の半径を引きます。
    - answer: 0.2
      why:
        en: That is the tilt. Subtract the inner radius, and divide by the way between the radii, 0.4.
        ja: それは傾きです。内側の半径を引いてから、2 つの半径の間の幅 0.4 で割ります。
    - answer: 1.5
      why:
        en: 0.7 is the reading, not the tilt. Subtract the centre, 0.5, first.
        ja: 0.7 は読み取り値で、傾きではありません。まず中心の 0.5 を引きましょう。
    - answer: 1
      why:
        en: The tilt is measured from the centre, $(0.5, 0.5)$.
        ja: 傾きは、中心の $(0.5, 0.5)$ から測ります。
  hints:
    - en: First find the tilt. How far is 0.7 from the centre, 0.5?
      ja: まず傾きを求めます。0.7 は、中心の 0.5 からどれだけ離れているでしょうか。
    - en: The tilt is $t = 0.2$. Put it into $(t - 0.1) / (0.5 - 0.1)$.
      ja: 傾きは $t = 0.2$ です。これを $(t - 0.1) / (0.5 - 0.1)$ に代入します。
  solution:
    en: The tilt is 0.2, and $(0.2 - 0.1) / (0.5 - 0.1) = 0.25$.
    ja: 傾きは 0.2 なので、$(0.2 - 0.1) / (0.5 - 0.1) = 0.25$ です。

- id: park
  kind: goal
  setup: method=scaled&thumb=rest&controls=none&figures=none&captions=dots,waiting
  keep:
    - drift
    - noise
  marks:
    - { x: 144, y: 40, radius: 8, label: "1" }
    - { x: 216, y: 40, radius: 8, label: "2" }
  question:
    en: Drag the stick to steer the ball into the middle of ring 1. Let go, and wait a second. Then park it in ring 2.
    ja: スティックをドラッグしてボールを輪 1 の真ん中に入れ、指を離して 1 秒待ちます。続けて、輪 2 にも止めてください。
  conditions:
    - readout: parked
      min: 1
      unmet:
        en: Steer into the middle of ring 1, let go, and wait until a white disc fills it.
        ja: 輪 1 の真ん中で指を離し、白い円が輪いっぱいに広がるまで待ってください。
    - readout: parked
      min: 2
      unmet:
        en: "One more to go: steer right, into ring 2."
        ja: あと 1 つです。右へ進んで、輪 2 に止めてください。
  answer: input=0.40.0.0.0.0.1.-5580.-5010.0.0_50.40.0.0.0.0.1.8560.480.0.0&until=190
  wrong: method=radial&frame=100
  hints:
    - en: This deadzone is scaled radial, so a small tilt moves the ball very slowly.
      ja: このデッドゾーンは補正つきの円形なので、少しだけ倒せば、ボールはごくゆっくり動きます。
    - en: Near the ring, hold the stick only just outside the black circle. Let go when the ball is in the middle of the ring.
      ja: 輪に近づいたら、スティックを黒い円のすぐ外側で保ちます。ボールが輪の真ん中に来たら、指を離します。
  solution:
    en: With no deadzone the ball never stops. Radial stops it, but its slowest speed is a fifth of full. Scaled radial and hybrid let you ease it in.
    ja: デッドゾーンがないと、ボールは止まりません。円形なら止まりますが、最低でも全速の 5 分の 1 の速さが出ます。補正つきの円形やハイブリッドなら、そっと寄せられます。

- id: outer
  kind: goal
  setup: source=virtual&method=scaled&gate=octagon&reach=0.45&drift=0&noise=0&thumb=hold&tilt=0.38&heading=22&controls=outer&figures=none
  keep:
    - method
    - inner
    - gate
    - reach
    - tilt
    - source
    - thumb
    - drift
    - noise
    - measure
  frame: 0
  question:
    en: Lower “Outer radius” until the whole grey gate is in the brown. Go too far, and full speed comes too early. The white dot is pushed only part of the way, so keep its output’s length at 0.92 or less.
    ja: 灰色のゲート全体が茶色に入るまで、「外側の半径」を小さくしてください。小さすぎると、倒しきる前に全速になります。途中まで倒した白い点の出力の長さは、0.92 以下にします。
  conditions:
    - readout: fullSize
      min: 0.99999
      unmet:
        en: Part of the gate is still in the blue. Make “Outer radius” smaller.
        ja: ゲートの一部が、まだ青い部分にあります。「外側の半径」を小さくしてください。
    - readout: size
      max: 0.92
      unmet:
        en: The whole gate is in the brown, but some travel is wasted. Make “Outer radius” larger, as long as the top left bar stays at 1.
        ja: ゲートはすべて茶色に入りましたが、可動域が無駄になっています。左上のバーが 1 を下回らない範囲で、「外側の半径」を大きくしてください。
  answer: outer=0.415&paused=1
  wrong: outer=0.45
  hints:
    - en: The corners are 0.45 from the centre. The middle of each side is nearer, so 0.45 is too large.
      ja: ゲートの角は、中心から 0.45 の位置にあります。辺の真ん中はもっと近いので、0.45 では大きすぎます。
    - en: Go down from 0.45 in steps of 0.005. Stop as soon as the top left bar reads 1.
      ja: 0.45 から 0.005 ずつ小さくして、左上のバーが 1 になったところで止めます。
  solution:
    en: 0.415 is the largest that works. The nearest part of the gate is the middle of a side, 0.4157 from the centre. (If you know cosines, that is $0.45 \cos 22.5^\circ$.)
    ja: 条件を満たす最大の値は 0.415 です。ゲートが中心にいちばん近いのは辺の真ん中で、その距離は 0.4157 です（三角比を使うと $0.45 \cos 22.5^\circ$ で求められます）。

- id: write-repair
  kind: write
  exercise: deadzone
  setup: source=virtual&method=radial&thumb=circle&inner=0.1&controls=none&figures=none
  question:
    en: "`is_outside` should be true when the reading `x`, `y` is further than `r` from the centre, $(0.5, 0.5)$. Repair its two mistakes."
    ja: "`is_outside` は、読み取り値 `x`、`y` が中心 $(0.5, 0.5)$ から `r` より遠いときに真を返す関数です。2 つの誤りを直してください。"
  given: |
    #include <math.h>
    #include <stdbool.h>
  starter: |
    bool is_outside(double x, double y, double r) {
      return x * x + y * y < r * r;
    }
  answer: |
    bool is_outside(double x, double y, double r) {
      double dx = x - 0.5;
      double dy = y - 0.5;
      return dx * dx + dy * dy > r * r;
    }
  also:
    - |
      bool is_outside(double x, double y, double r) {
        return hypot(x - 0.5, y - 0.5) > r;
      }
  slips:
    - code: |
        bool is_outside(double x, double y, double r) {
          return x * x + y * y < r * r;
        }
      why:
        en: This is true only in a small patch at the corner (0, 0), which a round stick never reaches. Look at what the distance is measured from, and at the comparison.
        ja: これが真になるのは角 (0, 0) の小さな範囲だけで、円形に動くスティックはそこに届きません。距離をどこから測っているかと、比較の向きを見直してください。
    - code: |
        bool is_outside(double x, double y, double r) {
          return x * x + y * y > r * r;
        }
      why:
        en: The comparison is mended, but the distance is still from the corner (0, 0). A stick rests at (0.5, 0.5).
        ja: 比較は直りましたが、距離はまだ角 (0, 0) から測っています。スティックの中心は (0.5, 0.5) です。
    - code: |
        bool is_outside(double x, double y, double r) {
          double dx = x - 0.5;
          double dy = y - 0.5;
          return dx * dx + dy * dy < r * r;
        }
      why:
        en: The circle is in the right place now, but it accepts the inside and ignores the outside.
        ja: 円の位置は直りましたが、内側を受け付けて外側を無視しています。
    - code: |
        bool is_outside(double x, double y, double r) {
          double dx = x - 0.5;
          double dy = y - 0.5;
          return dx * dx + dy * dy > r;
        }
      why:
        en: The left side is a squared distance, so the right side must be squared too.
        ja: 左辺は距離の 2 乗なので、右辺も 2 乗にする必要があります。
    - code: |
        bool is_outside(double x, double y, double r) {
          double dx = x - 0.5;
          double dy = y - 0.5;
          return dx * dx + dy * dy >= r * r;
        }
      why:
        en: Only the very edge is wrong. Exactly `r` from the centre is not further than `r`.
        ja: 違うのは縁の上だけです。中心からちょうど `r` の位置は、「`r` より遠い」には入りません。
  hints:
    - en: Try a stick at rest, (0.5, 0.5). What distance does the code work out for it?
      ja: 手を離したときの値 (0.5, 0.5) で考えてみましょう。このコードでは、距離はいくつになるでしょうか。
    - en: Start with `double dx = x - 0.5;`, and the same for `y`. Then ask whether a stick that is outside has a smaller distance than `r`, or a larger one.
      ja: まず `double dx = x - 0.5;` と書き、`y` も同じようにします。そのうえで、「外側」では距離が半径より小さいのか大きいのかを考えてください。
  solution:
    en: Measure from the centre, and accept what is further than `r`. Comparing the squares saves a square root.
    ja: 中心から測り、`r` より遠いものを受け付けます。2 乗どうしを比べれば、平方根は要りません。
