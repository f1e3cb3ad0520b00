- id: play
  kind: goal
  setup: method=arcsin&pilot=off
  question:
    en: Play first, and shoot five enemies in one round. Pressing on the screen starts the game.
    ja: まずは遊んでみましょう。1 ラウンドで敵を 5 体倒してください。画面を押すと始まります。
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
    - en: If it is too quick, lower the playback speed.
      ja: 速すぎるときは、再生速度を下げてください。
  solution:
    en: The solid arrow points to the nearest enemy. Turn fast until it is in view, and then gently.
    ja: 塗りつぶしの矢印が、最も近い敵を指しています。見えるまではすばやく、見えたらゆっくり回ります。

- id: velocity
  kind: predict
  setup: method=polar&source=virtual&pilot=off
  watch: until=60
  readout: rawDy
  question:
    en: The first enemy starts at a raw $y$ of 52966, and is given 600 frames. What is its raw velocity along $y$?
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
    - en: It is `-52966 / 600`, in `int`.
      ja: "`int` で `-52966 / 600` を計算します。"
  solution:
    en: "−52966 / 600 is −88.28, and C drops the fraction: −88. That is −0.34 units a frame."
    ja: −52966 / 600 は −88.28 で、C では端数が切り捨てられて −88 になります。1 フレームあたり −0.34 です。

- id: steady
  kind: goal
  setup: view=aim&source=virtual&pilot=off&deadzone=none&drift=0.12&noise=0.02
  keep:
    - source
    - pilot
    - drift
    - noise
  frame: 600
  question:
    en: "A player's stick is badly worn: it drifts by 0.12, with noise of 0.02. Set the aiming so that the view stays perfectly still when they let go, with no more deadzone than that needs."
    ja: あるプレイヤーのスティックはひどくすり減っていて、ドリフトが 0.12、ノイズが 0.02 あります。手を離したときに視点がまったく動かないように、必要な分だけデッドゾーンを設定してください。
  conditions:
    - readout: lost
      min: 0.001
      unmet:
        en: There is no deadzone yet. While its method is “none”, the radius does nothing.
        ja: まだデッドゾーンがありません。方式が「なし」の間は、半径を変えても効果がありません。
    - readout: yaw
      min: 0
      max: 0
      unmet:
        en: The view still turns by itself.
        ja: まだ視点が勝手に回ります。
    - readout: pitch
      min: 0
      max: 0
      unmet:
        en: The view still tips up by itself.
        ja: まだ視点が勝手に上を向きます。
    - readout: lost
      max: 0.341
      unmet:
        en: The view is still, but the deadzone takes more of the stick than it needs to.
        ja: 視点は止まりましたが、デッドゾーンが必要以上に大きくなっています。
  answer: deadzone=scaled&inner=0.14&until=120
  wrong: deadzone=scaled
  hints:
    - en: Choose a deadzone, and then a radius that covers drift and noise together.
      ja: デッドゾーンの方式を選び、半径をドリフトとノイズの合計以上にします。
  solution:
    en: Scaled radial with an inner radius of 0.14 does it. No one radius suits every stick, which is why good games let the player set it.
    ja: 補正つきの円形で、内側の半径を 0.14 にします。すべてのスティックに合う半径はないので、よくできたゲームでは、プレイヤーが調整できるようになっています。

- id: radar
  kind: choose
  setup: method=polar&seed=2&frame=2400
  question:
    en: With polar spawning, what share of the enemies first shows on the inner _half_ of the radar's radius?
    ja: 極座標で敵を置くと、現れた時点でレーダーの半径の**半分**より内側に映る敵は、全体のどれだけでしょうか。
  options:
    - text:
        en: None, as they all start 240 away
        ja: いない（すべて距離 240 から始まるため）
      why:
        en: The radar leaves out the height, so it shows $240 \cos\theta$.
        ja: レーダーは高さを無視するので、映るのは $240 \cos\theta$ の位置です。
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
    - en: For which latitudes is $\cos\theta$ under ½?
      ja: $\cos\theta$ が ½ 未満になるのは、どんな緯度でしょうか。
  solution:
    en: $\cos\theta < \frac{1}{2}$ beyond ±60°. That is 60° of the 180° of latitude, so polar sends a third of its enemies from there.
    ja: $\cos\theta < \frac{1}{2}$ となるのは、緯度 ±60° より極側です。緯度 180° のうちの 60° 分なので、極座標では敵の 3 分の 1 がそこから来ます。

- id: lucky
  kind: goal
  setup: method=polar&source=virtual&seconds=20&seed=4&frame=1200
  shows: [capShare]
  keep:
    - method
    - seconds
    - source
  frame: 1200
  question:
    en: Make polar look fair. Find a seed for which at most a fifth of the enemies in this 20-second round come from the caps.
    ja: 極座標を公平に見せかけましょう。この 20 秒のラウンドで、極域から来る敵が 5 分の 1 以下になるシードを見つけてください。
  conditions:
    - readout: capShare
      max: 0.2
      unmet:
        en: More than a fifth came from the caps. Try another seed.
        ja: 極域から来た敵が、5 分の 1 を超えています。別のシードを試してください。
  answer: seed=9&frame=1200&paused=1
  wrong: seed=8
  hints:
    - en: While the lab is paused on the map, each new seed shows its map at once.
      ja: 地図のところで一時停止したままシードを変えると、その結果がすぐに表示されます。
  solution:
    en: Seed 9 is one. With about 14 enemies, one round in ten looks that fair by luck.
    ja: たとえば、シード 9 です。敵が 14 体ほどなら、10 回に 1 回は、偶然これくらい公平に見えます。
