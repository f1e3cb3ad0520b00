- id: play
  kind: goal
  setup: method=arcsin&pilot=off&controls=none&figures=none&captions=none
  question:
    en: Shoot five enemies in one round. To start, press on the game's screen and drag toward the solid arrow.
    ja: 1 ラウンドで敵を 5 体倒してください。ゲーム画面を押して、塗りつぶしの矢印のほうへずらすと始まります。
  conditions:
    - readout: playerShot
      min: 1
      unmet:
        en: You have not shot one yet. Turn toward the solid arrow until an enemy comes into view.
        ja: まだ 1 体も倒していません。塗りつぶしの矢印の向きに、敵が見えるまで回ってください。
    - readout: playerShot
      min: 5
      unmet:
        en: "Keep going: it takes five."
        ja: その調子です。5 体倒すまで続けてください。
  answer: input=0.1.1.0.0.0_10.58.0.0.0.0.1.-9600.-2800.0.0_0.3.0.0.0.0.1.-3100.9500.0.0_50.69.0.0.0.0.1.-9400.3500.0.0_50.41.0.0.0.0.1.8000.-6000.0.0_80.39.0.0.0.0.1.8300.5500.0.0_80.40.0.0.0.0.1.-9700.-2200.0.0&until=561
  wrong: pilot=on&frame=900
  hints:
    - en: The sight turns green when it is on an enemy. Let go then, and it fires by itself.
      ja: 照準は、敵に重なると緑になります。そこで手を止めれば、自動で撃ちます。
    - en: A short drag turns you slowly. Use that when the enemy is near the sight.
      ja: ずらす量が小さいほど、ゆっくり回ります。敵が照準に近づいたら、少しだけずらしましょう。
  solution:
    en: The solid arrow points to the nearest enemy. Turn fast until it is in view, and then gently.
    ja: 塗りつぶしの矢印が、最も近い敵を指しています。見えるまではすばやく、見えたらゆっくり回ります。

- id: velocity
  kind: predict
  setup: method=polar&source=virtual&pilot=off&controls=none&figures=none
  watch: until=60&figures=nearest
  readout: rawDy
  question:
    en: The first enemy starts at a raw $y$ of 52966, and should reach you in 600 frames. What is its raw velocity along $y$?
    ja: 最初の敵の $y$ は、生の値で 52966 です。これを 600 フレームで到着させます。$y$ 方向の速度は、生の値でいくつでしょうか。
  slips:
    - answer: 88
      why:
        en: It is above you, so it must come down.
        ja: 敵は上にいるので、下向きに動く必要があります。
    - answer: -89
      why:
        en: C's division rounds toward zero, unlike a shift.
        ja: C の割り算は、シフトと違って 0 の方向へ切り捨てます。
    - answer: -88.28
      why:
        en: A raw value is a whole number.
        ja: 生の値は整数です。
  hints:
    - en: Take minus the place, and divide by the frames. A raw value has no fraction.
      ja: 位置の符号を反転して、フレーム数で割ります。生の値に小数部はありません。
    - en: It is `-52966 / 600`, in `int`.
      ja: "`int` で `-52966 / 600` を計算します。"
  solution:
    en: "−52966 / 600 is −88.28, and C drops the fraction: −88. That is −0.34 units a frame."
    ja: −52966 / 600 は −88.28 で、C では端数が切り捨てられて −88 になります。1 フレームあたり −0.34 です。

- id: steady
  kind: goal
  setup: view=aim&source=virtual&pilot=off&deadzone=none&drift=0.12&noise=0.02&frame=600&controls=deadzone:none,deadzone:scaled,inner&figures=none
  keep:
    - source
    - pilot
    - drift
    - noise
  frame: 600
  question:
    en: This worn stick rests 0.12 from the centre, and wobbles by 0.02 more. Choose a “Deadzone”, and the smallest “Inner radius” that keeps the view still, at a longitude of 0, for 600 frames.
    ja: このスティックは、手を離しても中心から 0.12 ずれ、さらに 0.02 揺れます。「デッドゾーン」を選び、600 フレーム後も経度が 0 のままになる最小の「内側の半径」にしてください。
  conditions:
    - readout: lost
      min: 0.001
      drawn: false
      unmet:
        en: There is no deadzone yet. Change “Deadzone” from none, and set “Inner radius” above 0.
        ja: まだデッドゾーンがありません。「デッドゾーン」をなし以外にして、「内側の半径」を 0 より大きくしましょう。
    - readout: yaw
      min: 0
      max: 0
      unmet:
        en: The view still turns by itself. Raise “Inner radius”.
        ja: まだ視点が勝手に回ります。「内側の半径」を大きくしましょう。
    - readout: pitch
      min: 0
      max: 0
      drawn: false
      unmet:
        en: The view still tips up by itself. Raise “Inner radius”.
        ja: まだ視点が勝手に上を向きます。「内側の半径」を大きくしましょう。
    - readout: lost
      max: 0.341
      unmet:
        en: The view is still, but the deadzone ignores more of the stick than it needs to. Lower “Inner radius”.
        ja: 視点は止まりましたが、デッドゾーンが必要以上に大きくなっています。「内側の半径」を小さくしましょう。
  answer: deadzone=scaled&inner=0.14&until=120
  wrong: deadzone=scaled
  hints:
    - en: How far from the centre can the stick get when nobody touches it? The deadzone must reach that far.
      ja: 手を離したスティックは、中心から最大でどれだけ離れるでしょうか。デッドゾーンは、そこまで届く必要があります。
    - en: Add the 0.12 and the 0.02.
      ja: 0.12 と 0.02 を足します。
  solution:
    en: Scaled radial with an inner radius of 0.14 does it. No one radius suits every stick, which is why good games let the player set it.
    ja: 補正つきの円形で、内側の半径を 0.14 にします。すべてのスティックに合う半径はないので、よくできたゲームでは、プレイヤーが調整できるようになっています。

- id: radar
  kind: choose
  setup: method=polar&seed=2&frame=2400&controls=none&figures=none
  question:
    en: With the polar sampler, what share of the enemies first appears less than _halfway_ from the radar's centre to its rim?
    ja: 極座標で敵を置くと、現れた時点でレーダーの半径の**半分**より内側に映る敵は、全体のどれだけでしょうか。
  options:
    - text:
        en: None, as they all start 240 away
        ja: いない（すべて距離 240 から始まるため）
      why:
        en: The radar leaves out the height, so high and low enemies look nearer.
        ja: レーダーは高さを無視するので、上や下にいる敵は近くに映ります。
    - text:
        en: 13.4%
        ja: 13.4%
      why:
        en: That is what a fair sampler gives.
        ja: それは、公平なサンプラーの場合です。
    - text:
        en: A quarter
        ja: 4 分の 1
      why:
        en: That is the inner half's share of the radar's area. The enemies are not spread evenly over the radar.
        ja: それは、レーダーの面積の割合です。敵は、レーダーの上に一様には散らばりません。
    - text:
        en: A third
        ja: 3 分の 1
      correct: true
      why:
        en: They are exactly the enemies from the caps.
        ja: それは、極域から来る敵の割合と、ちょうど同じです。
  hints:
    - en: An enemy at 60° shows exactly halfway. Which enemies show nearer than that?
      ja: 緯度 60° の敵は、ちょうど半分の位置に映ります。それより内側に映るのは、どんな敵でしょうか。
    - en: The caps are 30° at the top and 30° at the bottom, out of 180°. Polar picks every latitude equally often.
      ja: 極域は、180° のうち、上の 30° と下の 30° です。極座標では、どの緯度も同じ確率で選ばれます。
  solution:
    en: The cosine is under 0.5 beyond 60° up or down. That is 60° of the 180° of latitude, so polar sends a third of its enemies from there.
    ja: コサインが 0.5 未満になるのは、緯度 ±60° より極側です。緯度 180° のうちの 60° 分なので、極座標では敵の 3 分の 1 がそこから来ます。

- id: lucky
  kind: goal
  setup: method=polar&source=virtual&seconds=20&seed=4&frame=1200&controls=seed&figures=none
  keep:
    - method
    - seconds
    - source
  frame: 1200
  question:
    en: Make polar look fair. Change “Seed” until at most 20% of the enemies in this short round come from the caps.
    ja: 極座標を公平に見せかけましょう。この短いラウンドで、極域から来る敵が 20% 以下になる「シード」を見つけてください。
  conditions:
    - readout: capShare
      max: 0.2
      unmet:
        en: Try another “Seed”. Higher or lower makes no difference, as each is a new throw of the dice.
        ja: 別の「シード」を試してください。値の大小は関係なく、毎回さいころを振り直すのと同じです。
  answer: seed=9&frame=1200&paused=1
  wrong: seed=8
  hints:
    - en: You do not have to play. While the lab is paused, each new seed shows the end of its round at once.
      ja: 遊ぶ必要はありません。一時停止したままシードを変えると、そのラウンドの結果がすぐに表示されます。
    - en: Try the seeds from 5 to 10, one at a time.
      ja: 5 から 10 までのシードを、1 つずつ試しましょう。
  solution:
    en: Seed 9 is one. With about 14 enemies, one round in ten looks that fair by luck.
    ja: たとえば、シード 9 です。敵が 14 体ほどなら、10 回に 1 回は、偶然これくらい公平に見えます。
