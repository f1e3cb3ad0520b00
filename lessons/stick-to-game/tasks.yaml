- id: input
  kind: predict
  setup: sx=0&sy=0&controls=none&figures=none
  watch: sx=100&sy=22&paused=1&figures=pipeline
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
    - en: Y comes from y alone. Take 22 through the three steps.
      ja: Y は y だけで決まります。22 に 3 つの処理を順に行ってください。
    - en: Is 22 / 118 under 0.2?
      ja: 22 / 118 は、0.2 未満でしょうか。
  solution:
    en: 22 / 118 = 0.186, which is under 0.2, so it is cut to 0. It makes no difference that X is large.
    ja: 22 / 118 = 0.186 は 0.2 未満なので、0 になります。X が大きくても関係ありません。

- id: shallow
  kind: goal
  setup: controller=round&sx=80&sy=60&controls=sx,sy&figures=none
  keep:
    - divisor
    - clamp
    - cut
    - drift
    - noise
  frame: 0
  question:
    en: Drag the stick, or type “sx” and “sy”. Make the input point right and just above level, at the smallest angle that there is.
    ja: スティックをドラッグするか「sx」と「sy」に数を入れて、水平よりわずかに上を向いた右向きの入力を作ってください。角度は、できるだけ小さくします。
  conditions:
    - readout: angle
      min: 0.1
      unmet:
        en: Raise “sy” until the dot is just above the pink band.
        ja: 点がピンクの帯のすぐ上に出るまで、「sy」を大きくしてください。
    - readout: angle
      max: 11.55
      unmet:
        en: Raise “sx” until X is full. Then lower “sy” as far as you can without its being cut.
        ja: X が最大になるまで「sx」を大きくします。次に、0 にされない範囲で「sy」を小さくしてください。
  answer: sx=120&sy=24&paused=1
  wrong: sx=120&sy=23
  hints:
    - en: X must be as large as it can be, and Y as small, but not 0.
      ja: X はできるだけ大きく、Y は 0 にならない範囲でできるだけ小さくします。
    - en: X is full from 118 on. A value of 23 is cut, and 24 is not.
      ja: X は 118 で最大になります。23 は 0 にされますが、24 は残ります。
  solution:
    en: sy = 24 with any sx from 118 up. The angle is $\arctan(24 / 118) = 11.5^\circ$.
    ja: sy を 24、sx を 118 以上にします。角度は $\arctan(24 / 118) = 11.5^\circ$ です。

- id: wider
  kind: predict
  setup: controller=round&sx=127&sy=0&controls=none&figures=none
  watch: radius=144&sx=118&sy=82&paused=1&figures=angles
  readout: fullAngle
  within: 0.2
  question:
    en: Another stick has a round gate of radius 144. Up to how many degrees does X stay at 1? Use a calculator.
    ja: 別のスティックには、半径 144 の円形ゲートが付いています。X が 1 のままでいられるのは、何度まででしょうか。電卓を使ってください。
  slips:
    - answer: 55
      why:
        en: That is the arcsine, which measures from the other axis.
        ja: それは arcsin の値で、もう一方の軸から測った角度です。
    - answer: 39.3
      why:
        en: That is the arctangent. Here 144 is the long side, so use the arccosine.
        ja: それは arctan の値です。ここでは 144 が斜辺です。
    - answer: 0.61
      why:
        en: That is in radians. Give it in degrees.
        ja: それはラジアンです。度で答えてください。
  hints:
    - en: The side along the axis is still 118. The long side is now 144.
      ja: 底辺は 118 のままで、斜辺が 144 になります。
    - en: Work out $\cos^{-1}(118 / 144)$, with the calculator set to degrees.
      ja: 電卓の角度の単位を「度」にして、$\cos^{-1}(118 / 144)$ を計算します。
  solution:
    en: $\arccos(118 / 144) = 35.0^\circ$. A wider gate keeps an axis full for longer.
    ja: $\arccos(118 / 144) = 35.0^\circ$ です。ゲートが広いほど、最大のままでいられる範囲も広がります。

- id: corner
  kind: goal
  setup: view=gates&controller=round&sx=127&sy=127&controls=radius&figures=none
  keep:
    - divisor
    - clamp
    - cut
    - controller
    - notch
    - shift
  frame: 0
  question:
    en: Design a stick. Find the smallest whole “Round gate’s radius” at which the input reaches the corner, $(1, 1)$. The stick value at 45° should then be only just over 118.
    ja: スティックを設計します。入力が隅の $(1, 1)$ に届く、最小の「円形ゲートの半径」を整数で求めてください。そのとき、45° でのスティック値は 118 をわずかに超えます。
  conditions:
    - readout: diagonalInput
      min: 1
      unmet:
        en: The gate stops short of the corner. Make the radius larger.
        ja: ゲートが隅の手前を通っています。半径を大きくしてください。
    - readout: diagonal
      max: 118.5
      unmet:
        en: It reaches the corner, but a smaller gate would too. Make the radius smaller.
        ja: 隅には届きますが、もっと小さいゲートでも届きます。半径を小さくしてください。
  answer: radius=167&paused=1
  wrong: radius=180
  hints:
    - en: Both inputs are 1 at the stick value $(118, 118)$. How far is that from the centre?
      ja: 入力が両方 1 になるのは、スティック値 $(118, 118)$ です。中心からの距離はいくつでしょうか。
    - en: By Pythagoras’ theorem it is $\sqrt{118^2 + 118^2}$. Round that up.
      ja: 三平方の定理から $\sqrt{118^2 + 118^2}$ です。小数部は切り上げます。
  solution:
    en: $118 \sqrt{2} = 166.9$, so 167. The price is that 29% of the travel along each axis does nothing.
    ja: $118 \sqrt{2} = 166.9$ なので 167 です。その代わり、軸の向きでは可動域の 29% が無駄になります。

- id: shift
  kind: goal
  setup: view=mods&controller=gamecube&sx=127&sy=0&controls=shift&figures=none
  keep:
    - divisor
    - clamp
    - cut
    - controller
    - notch
    - steps
  frame: 0
  question:
    en: Raise “Shift neutral up” as far as you can, while a push sideways still gives an input that is exactly level. The further you shift, the nearer a push down and right gets to Y = −1.
    ja: 真横に倒したときの入力が水平のままである範囲で、「中心を上にずらす」をできるだけ大きくしてください。ずらすほど、右下に倒したときの入力 Y が −1 に近づきます。
  conditions:
    - readout: sidewaysY
      min: 0
      max: 0
      unmet:
        en: The dot has left the pink band, so sideways has some down in it. Shift less.
        ja: 点がピンクの帯から出て、真横に倒しても下向きの入力が混じっています。ずらす量を減らしてください。
    - readout: downDiagonalY
      max: -0.974
      unmet:
        en: Sideways is still level, and the dot can go lower in the pink band. Shift more.
        ja: 真横は水平のままで、ピンクの帯にはまだ余裕があります。ずらす量を増やしてください。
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
  setup: controller=round&sx=127&sy=20&controls=none&figures=curve
  question:
    en: "`value` is one axis, from −127 to 127. Divide it by 118, clamp the result to ±1, and cut anything between −0.2 and 0.2 to 0."
    ja: "`value` は 1 つの軸のスティック値（−127 から 127）です。118 で割り、±1 に収め、絶対値が 0.2 未満なら 0 にして返してください。"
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
