- id: smallest
  kind: goal
  setup: source=virtual&thumb=rest&drift=0.06&noise=0.02&inner=0.03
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
    en: This stick drifts by 0.06, with noise of up to 0.02. Find the smallest inner radius that keeps the ball still. The check plays 600 frames.
    ja: このスティックのドリフトは 0.06、ノイズは最大 0.02 です。ボールがまったく動かない範囲で、内側の半径をできるだけ小さくしてください。判定では 600 フレーム動かします。
  conditions:
    - readout: distance
      max: 0
      unmet:
        en: The ball still creeps. Now and then the noise carries the stick over the edge.
        ja: まだボールが動きます。ときどき、ノイズで縁の外に出てしまいます。
    - readout: lost
      max: 0.171
      unmet:
        en: The ball is still, but a smaller deadzone would do, and leave more travel.
        ja: ボールは止まりましたが、もっと小さくても足ります。そのほうが可動域を広く使えます。
  answer: inner=0.08&until=240
  wrong: inner=0.06
  hints:
    - en: In the worst case, the noise points the same way as the drift.
      ja: 最悪の場合、ノイズはドリフトと同じ向きになります。
  solution:
    en: The stick can be as far as 0.06 + 0.02 = 0.08 from the centre, so that is the radius. It takes 16% of the travel.
    ja: スティックは中心から最大 0.06 + 0.02 = 0.08 離れるので、半径は 0.08 です。可動域の 16% にあたります。

- id: symptom
  kind: choose
  setup: source=virtual&thumb=sweep
  question:
    en: A game has a radial deadzone with $r = 0.1$. Its hero steers well, but slowly walks off whenever the pad is put down. Raising $r$ to 0.2 changes nothing at all. What is wrong? In the lab, you can switch on each mistake and see which one matches.
    ja: あるゲームには、$r = 0.1$ の円形のデッドゾーンがあります。操作は普通にできますが、パッドを置くと主人公がゆっくり歩き出します。$r$ を 0.2 にしても、何も変わりません。原因は何でしょうか。ラボで誤りを 1 つずつオンにして、症状を比べてもかまいません。
  options:
    - text:
        en: The test has `<` in place of `>`.
        ja: "`>` を `<` にしている"
      why:
        en: Then the hero would creep, but would stop as soon as the stick was really pushed.
        ja: それなら勝手には動きますが、スティックを本当に倒すと止まってしまうはずです。
    - text:
        en: The test does not subtract the centre.
        ja: 中心を引いていない
      correct: true
      why:
        en: The deadzone sits in a corner that the stick never visits, even at 0.2.
        ja: デッドゾーンが、スティックの届かない角にあります。0.2 にしても届きません。
    - text:
        en: It has both of those mistakes.
        ja: その両方
      why:
        en: With both, the stick is never accepted, and the hero would not move at all.
        ja: 両方なら入力はまったく通らず、主人公は動けないはずです。
    - text:
        en: It needs a square root.
        ja: 平方根をとっていない
      why:
        en: Comparing the squares gives the same answer as comparing the distances.
        ja: 2 乗どうしを比べても、距離を比べたのと同じ結果になります。
  hints:
    - en: Switch each mistake on, and look at the map. Which leaves steering as it was?
      ja: 誤りを 1 つずつオンにして、地図を見てください。普通に操作できるのはどれでしょうか。
  solution:
    en: Without the centre, the test is true everywhere that a round stick can go, for any $r$ under 0.207. The game behaves as if it had no deadzone.
    ja: 中心を引かないと、$r$ が 0.207 未満であるかぎり、スティックが届くすべての位置で判定が真になります。デッドゾーンがないのと同じです。

- id: scaled
  kind: predict
  setup: source=virtual&method=scaled&thumb=rest&drift=0&noise=0
  watch: thumb=hold&tilt=0.2&heading=0&until=60
  readout: size
  within: 0.005
  question:
    en: A scaled radial deadzone has an inner radius of 0.1 and an outer one of 0.5. The stick reads $(0.7, 0.5)$. How long is the result?
    ja: 補正つきの円形のデッドゾーンで、内側の半径は 0.1、外側は 0.5 です。スティックの値が $(0.7, 0.5)$ のとき、結果の長さはいくつでしょうか。
  slips:
    - answer: 0.4
      why:
        en: That is the plain radial result. Subtract the inner radius first.
        ja: それは補正なしの結果です。先に内側の半径を引きます。
    - answer: 0.2
      why:
        en: Divide by the room between the two radii, which is 0.4.
        ja: 2 つの半径の間の幅、0.4 で割ります。
    - answer: 1
      why:
        en: The tilt is measured from the centre, $(0.5, 0.5)$.
        ja: 傾きは、中心の $(0.5, 0.5)$ から測ります。
  hints:
    - en: The tilt is 0.7 − 0.5.
      ja: 傾きは 0.7 − 0.5 です。
  solution:
    en: The tilt is 0.2, and $(0.2 - 0.1) / (0.5 - 0.1) = 0.25$.
    ja: 傾きは 0.2 なので、$(0.2 - 0.1) / (0.5 - 0.1) = 0.25$ です。

- id: park
  kind: goal
  setup: method=none&thumb=rest
  keep:
    - drift
    - noise
  question:
    en: Feel the difference. Press play, and park the ball in two rings, one after the other. It counts once the ball has been quite still in the ring for a moment. You may change the method.
    ja: 違いを体で確かめましょう。再生して、ボールを 2 つの輪の中に順に止めてください。輪の中で少しの間、完全に止まると 1 回と数えます。方式は変えてかまいません。
  conditions:
    - readout: parked
      min: 1
      unmet:
        en: The ball has not stopped in a ring yet. Choose a method other than none, steer into the ring, let go, and wait.
        ja: まだ輪の中で止まっていません。デッドゾーンのある方式を選び、輪に入れたら手を離して待ちます。
    - readout: parked
      min: 2
      unmet:
        en: One more ring to go.
        ja: あと 1 つです。
  answer: method=scaled&input=0.40.0.0.0.0.1.-5580.-5010.0.0_50.40.0.0.0.0.1.8560.480.0.0&until=190
  wrong: method=radial&frame=100
  hints:
    - en: Choose a method that has a deadzone. With scaled radial, the ball can also move very slowly.
      ja: デッドゾーンのある方式を選びます。補正つきの円形なら、ごくゆっくり動かすこともできます。
    - en: Drag only a little way from the centre. With keys, short taps give small tilts. You can also lower the playback speed.
      ja: スティックは中心から少しだけ動かします。キーなら、短く押すと傾きが小さくなります。再生速度を下げてもかまいません。
  solution:
    en: With no deadzone the ball never stops. Radial stops it, but its slowest speed is a fifth of full. Scaled radial and hybrid let you ease it in.
    ja: デッドゾーンがないと、ボールは止まりません。円形なら止まりますが、最低でも全速の 5 分の 1 の速さが出ます。補正つきの円形やハイブリッドなら、そっと寄せられます。

- id: outer
  kind: goal
  setup: source=virtual&method=scaled&gate=octagon&reach=0.45&drift=0&noise=0&thumb=hold&tilt=0.38&heading=22
  shows: [fullSize]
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
    en: The corners of this octagonal gate are 0.45 from the centre. Choose an outer radius that gives full length everywhere along the gate, and wastes as little travel as you can.
    ja: この八角形のゲートは、角が中心から 0.45 の位置にあります。ゲートのどこに当てても長さが最大になり、しかも可動域をなるべく無駄にしない外側の半径を選んでください。
  conditions:
    - readout: fullSize
      min: 0.9999
      unmet:
        en: Somewhere along the gate the result is still short of 1. On the map, the whole outline must be in the brown. If you worked the radius out, round it down.
        ja: ゲートの一部で、まだ結果が 1 に届きません。地図で、輪郭がすべて茶色の中に入るようにします。計算で求めた半径は、切り捨ててください。
    - readout: size
      max: 0.92
      unmet:
        en: That is full everywhere, but well before the gate. It can be larger.
        ja: どこでも最大になりますが、ゲートのかなり手前で最大に達しています。もっと大きくできます。
  answer: outer=0.415&paused=1
  wrong: outer=0.45
  hints:
    - en: The gate is nearest the centre in the middle of each side.
      ja: ゲートが中心にいちばん近いのは、各辺の真ん中です。
    - en: That is 22.5° round from a corner, so use a cosine.
      ja: そこは角から 22.5° の位置なので、コサインで求められます。
  solution:
    en: The middle of a side is $0.45 \cos 22.5^\circ = 0.4157$ from the centre. Round down, to 0.415.
    ja: 辺の真ん中は、中心から $0.45 \cos 22.5^\circ = 0.4157$ の位置にあります。そのすぐ内側の 0.415 にします。

- id: write-repair
  kind: write
  exercise: deadzone
  setup: source=virtual&method=radial&thumb=circle&inner=0.1&controls=method,inner,thumb,tilt,heading,source
  question:
    en: "This test should be true when the stick is further than `r` from its centre. The axes run from 0 to 1. It has two mistakes: repair them. The lab’s map shows where your function accepts the stick, and the ball is steered through it."
    ja: この関数は、スティックが中心から `r` より遠いときに真を返すはずでした。軸の値は 0 から 1 までです。誤りが 2 つあるので、直してください。ラボの地図には、この関数が入力を受け付ける範囲が表示され、ボールもその判定で動きます。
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
    - en: Subtract the centre from each axis first. Then ask whether “outside” means less or greater.
      ja: まず、それぞれの軸から中心を引きます。そのうえで、「外側」では距離が半径より小さいのか大きいのかを考えてください。
  solution:
    en: Measure from the centre, and accept what is further than `r`. Comparing the squares saves a square root.
    ja: 中心から測り、`r` より遠いものを受け付けます。2 乗どうしを比べれば、平方根は要りません。
