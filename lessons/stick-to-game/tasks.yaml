- id: input
  kind: predict
  setup: sx=0&sy=0
  watch: sx=100&sy=22&paused=1
  readout: inputY
  within: 0.001
  question:
    en: The stick's value is $(100, 22)$, well away from the centre. What is the input Y?
    ja: スティック値は $(100, 22)$ で、中心からは十分に離れています。入力 Y はいくつでしょうか。
  slips:
    - answer: 0.186
      why:
        en: That is after the division. There are two more steps, and each axis takes them alone.
        ja: それは割った直後の値です。処理はあと 2 つあり、どちらも軸ごとに行います。
    - answer: 0.173
      why:
        en: The game divides by 118, not 127. And there are two more steps.
        ja: 割る数は 127 ではなく 118 です。また、処理はあと 2 つあります。
    - answer: 0.2
      why:
        en: A small value is not raised to 0.2.
        ja: 小さな値を 0.2 に引き上げるわけではありません。
  hints:
    - en: Is 22 / 118 under 0.2?
      ja: 22 / 118 は、0.2 未満でしょうか。
  solution:
    en: 22 / 118 = 0.186, which is under 0.2, so it is cut to 0. It makes no difference that X is large.
    ja: 22 / 118 = 0.186 は 0.2 未満なので、0 になります。X が大きくても関係ありません。

- id: shallow
  kind: goal
  setup: controller=round&sx=80&sy=60
  shows: [angle]
  keep:
    - divisor
    - clamp
    - cut
    - drift
    - noise
  frame: 0
  question:
    en: Aim to the right and just above level, at the smallest angle that the game can be given. You can type sx and sy.
    ja: スティックを右に倒し、水平よりわずかに上へ向けて、ゲームに入力できる最小の角度を作ってください。sx と sy は直接入力できます。
  conditions:
    - readout: angle
      min: 0.1
      unmet:
        en: The input is level or below. Y must get past the cut.
        ja: 入力が水平か、それより下です。Y がデッドゾーンを越える必要があります。
    - readout: angle
      max: 11.55
      unmet:
        en: A flatter angle is possible. Make X as large as it can be, and Y as small.
        ja: もっと浅い角度にできます。X をできるだけ大きく、Y をできるだけ小さくします。
  answer: sx=120&sy=24&paused=1
  wrong: sx=120&sy=23
  hints:
    - en: What is the smallest stick value that is not cut?
      ja: 0 にされない最小のスティック値は、いくつでしょうか。
  solution:
    en: sy = 24 with any sx from 118 up. The angle is $\arctan(24 / 118) = 11.5^\circ$.
    ja: sy を 24、sx を 118 以上にします。角度は $\arctan(24 / 118) = 11.5^\circ$ です。

- id: wider
  kind: predict
  setup: controller=round&sx=127&sy=0
  watch: radius=144&sx=118&sy=82&paused=1
  readout: fullAngle
  within: 0.2
  question:
    en: Another stick has a round gate of radius 144. Up to how many degrees does X stay at 1?
    ja: 別のスティックには、半径 144 の円形のゲートが付いています。X が 1 のままでいられるのは、何度まででしょうか。
  slips:
    - answer: 55
      why:
        en: That is the arcsine, which measures from the other axis.
        ja: それは arcsin の値で、もう一方の軸から測った角度です。
    - answer: 39.3
      why:
        en: That is the arctangent. 144 is the hypotenuse here.
        ja: それは arctan の値です。ここでは 144 が斜辺です。
    - answer: 0.61
      why:
        en: That is in radians. Give it in degrees.
        ja: それはラジアンです。度で答えてください。
  hints:
    - en: Solve $144 \cos\theta = 118$.
      ja: $144 \cos\theta = 118$ を解きます。
  solution:
    en: $\arccos(118 / 144) = 35.0^\circ$. A wider gate keeps an axis full for longer.
    ja: $\arccos(118 / 144) = 35.0^\circ$ です。ゲートが広いほど、最大のままでいられる範囲も広がります。

- id: corner
  kind: goal
  setup: view=gates&controller=round&sx=127&sy=127
  shows: [diagonalInput]
  keep:
    - divisor
    - clamp
    - cut
    - controller
    - notch
    - shift
  frame: 0
  question:
    en: "Design a stick: find the smallest whole radius at which a round gate reaches the input $(1, 1)$."
    ja: スティックを設計します。円形のゲートで入力 $(1, 1)$ に届く、最小の半径を整数で求めてください。
  conditions:
    - readout: diagonalInput
      min: 1
      unmet:
        en: The gate still passes inside the corner of the saturation square.
        ja: ゲートが、まだ飽和の正方形の角より内側を通っています。
    - readout: diagonal
      max: 118.5
      unmet:
        en: It reaches the corner, but a smaller gate would too.
        ja: 角には届きますが、もっと小さいゲートでも届きます。
  answer: radius=167&paused=1
  wrong: radius=180
  hints:
    - en: How far is $(118, 118)$ from the centre?
      ja: $(118, 118)$ は、中心からどれだけ離れているでしょうか。
  solution:
    en: $118 \sqrt{2} = 166.9$, so 167. The price is that 29% of the travel along each axis does nothing.
    ja: $118 \sqrt{2} = 166.9$ なので 167 です。その代わり、軸の向きでは可動域の 29% が無駄になります。

- id: shift
  kind: goal
  setup: view=mods&controller=gamecube&sx=127&sy=0
  shows: [sidewaysY]
  keep:
    - divisor
    - clamp
    - cut
    - controller
    - notch
    - steps
  frame: 0
  question:
    en: Shift neutral as far up as you can, while a push sideways still gives an input that is exactly level.
    ja: 真横に倒したときの入力が水平のままである範囲で、「中心を上にずらす」の値をできるだけ大きくしてください。
  conditions:
    - readout: sidewaysY
      min: 0
      max: 0
      unmet:
        en: "Too far: sideways now has some “down” in it. So does letting go."
        ja: ずらしすぎです。真横に倒しても、手を離しても、「下」が入ってしまいます。
    - readout: downDiagonalY
      max: -0.974
      unmet:
        en: Sideways is still level, and you can go further.
        ja: 真横は水平のままです。もっとずらせます。
  answer: shift=23&paused=1
  wrong: shift=24
  hints:
    - en: Sideways, the stick's y reads minus the shift. How large can that be and still be cut?
      ja: 真横に倒すと、y はずらした量だけマイナスになります。0 にされるのは、いくつまででしょうか。
  solution:
    en: 23, the largest value that is cut. The lower diagonal's Y grows from −0.78 to {{=downDiagonalY:2 at controller=gamecube&shift=23}}. A real stick would need some margin for its noise.
    ja: 0 にされる最大の値、23 です。斜め下の Y は −0.78 から {{=downDiagonalY:2 at controller=gamecube&shift=23}} に伸びます。実物では、ノイズの分の余裕も必要です。

- id: write-pipeline
  kind: write
  exercise: pipeline
  setup: controller=round&sx=127&sy=20
  question:
    en: Write the game’s pipeline for one axis. `value` is from −127 to 127. Divide it by 118, clamp the result to ±1, and turn a size under 0.2 into 0, with no rescaling. The right of the screen, and the curve under Figures, are drawn from your function.
    ja: ゲームの 1 軸分の処理を書いてください。`value` は −127 から 127 です。118 で割り、結果を ±1 に収め、絶対値が 0.2 未満なら 0 にします。残った範囲を引き伸ばす補正はしません。画面の右側と「図」の曲線は、この関数を使って描かれます。
  given: |
    #include <math.h>
    #include <stdlib.h>
  starter: |
    double game_input(int value) {
      return value / 127.0;
    }
  answer: |
    double game_input(int value) {
      double input = value / 118.0;
      if (input > 1) input = 1;
      if (input < -1) input = -1;
      if (fabs(input) < 0.2) input = 0;
      return input;
    }
  also:
    - |
      double game_input(int value) {
        if (abs(value) < 24) return 0;
        return fminf(fmaxf(value / 118.0f, -1), 1);
      }
  slips:
    - code: |
        double game_input(int value) {
          double input = value / 118;
          if (input > 1) input = 1;
          if (input < -1) input = -1;
          if (fabs(input) < 0.2) input = 0;
          return input;
        }
      why:
        en: "The fraction is lost on the way. `value / 118` divides two ints, so write `118.0`. And `abs` takes an int, so for a double use `fabs`."
        ja: "途中で小数部が失われています。`value / 118` は int どうしの割り算なので、`118.0` と書きます。また、`abs` の引数は int なので、double には `fabs` を使います。"
    - code: |
        double game_input(int value) {
          double input = value / 118.0;
          if (fabs(input) < 0.2) input = 0;
          return input;
        }
      why:
        en: Values past 118 give more than 1. The clamp is missing.
        ja: 118 を超える値で 1 より大きくなっています。±1 に収める処理が抜けています。
    - code: |
        double game_input(int value) {
          double input = value / 118.0;
          if (input > 1) input = 1;
          if (fabs(input) < 0.2) input = 0;
          return input;
        }
      why:
        en: The clamp works to the right, but not to the left. It needs a limit at −1 too.
        ja: 右側は 1 で止まりますが、左側が止まりません。−1 の下限も必要です。
    - code: |
        double game_input(int value) {
          double input = value / 118.0;
          if (input > 1) input = 1;
          if (input < -1) input = -1;
          if (input < 0.2) input = 0;
          return input;
        }
      why:
        en: Every negative input is under 0.2, so left is cut away altogether. Test the size, with `fabs`.
        ja: 負の入力はすべて 0.2 未満なので、左向きの入力がすべて 0 になっています。`fabs` で絶対値を調べてください。
    - code: |
        double game_input(int value) {
          double input = value / 118.0;
          if (input > 1) input = 1;
          if (input < -1) input = -1;
          return input;
        }
      why:
        en: Small values get through. A size under 0.2 must become 0.
        ja: 小さな値がそのまま通っています。絶対値が 0.2 未満なら 0 にします。
  hints:
    - en: Take the three steps in order, on one `double`. At least one side of the division must be a double too.
      ja: 1 つの `double` に対して、3 つの処理を順に行います。割り算は、少なくとも片方が double でなければなりません。
    - en: "`fabs(input)` is the size, whichever way the stick is tilted."
      ja: "`fabs(input)` で絶対値をとれば、どちらに倒した場合も同じように調べられます。"
  solution:
    en: Divide, clamp, cut. Because nothing is rescaled, the input jumps from 0 at 23 to 0.2034 at 24.
    ja: 割る、範囲に収める、小さい値を 0 にする、の順です。補正をしないので、スティック値が 23 から 24 になると、入力は 0 から 0.2034 へ跳びます。
