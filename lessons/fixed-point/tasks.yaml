- id: quarters
  kind: predict
  setup: a=1.25&bits=2&controls=none&figures=none
  watch: a=3.25&paused=1
  readout: rawA
  question:
    en: An `int` counts quarters. Which raw value does it hold for 3.25?
    ja: 1/4 を単位にして数える `int` があります。3.25 を保存すると、生の値はいくつになるでしょうか。
  slips:
    - answer: 12
      why:
        en: That is the quarters in 3. The 0.25 is one more.
        ja: それは 3 の分だけです。0.25 の分が、あと 1 個あります。
    - answer: 325
      why:
        en: That counts hundredths. Here each 1 is cut into only 4 parts.
        ja: それは 100 分の 1 を数えた場合です。ここでは、1 を 4 等分しています。
    - answer: 3
      why:
        en: That counts whole ones. Each of them is 4 quarters.
        ja: それは 1 を単位に数えた場合です。1 は、4 分の 1 が 4 個分です。
  hints:
    - en: How many quarters are in 3? How many are in 0.25?
      ja: 3 は、4 分の 1 の何個分でしょうか。0.25 は何個分でしょうか。
    - en: Work out $3.25 \times 4$.
      ja: $3.25 \times 4$ を計算します。
  solution:
    en: $3.25 \times 4 = 13$. That is 4, 4 and 4 for the three whole ones, and 1 more.
    ja: $3.25 \times 4 = 13$ です。整数部の 3 が 12 個分で、0.25 が 1 個分です。

- id: raw
  kind: predict
  setup: a=1.2&b=0&controls=none&figures=none
  watch: a=1.3&paused=1
  readout: rawA
  question:
    en: An `int` counts 256ths. Which raw value does it hold for 1.3?
    ja: 1/256 を単位にして数える `int` に 1.3 を保存すると、生の値はいくつになるでしょうか。
  slips:
    - answer: 332
      why:
        en: That cuts the fraction off. We take the _nearest_ 256th.
        ja: それは切り捨てた値です。選ぶのは、いちばん近い値です。
    - answer: 332.8
      why:
        en: A raw value is an `int`, so it must be whole.
        ja: 生の値は `int` なので、整数でなければなりません。
    - answer: 259
      why:
        en: The fraction is not 3 256ths. It is 0.3 of 256.
        ja: 0.3 は 256 分の 3 ではありません。小数部の生の値は、256 の 0.3 倍です。
  hints:
    - en: How many 256ths make 1.3?
      ja: 1.3 は、256 分の 1 の何個分でしょうか。
    - en: Work out $1.3 \times 256$, then round it.
      ja: $1.3 \times 256$ を計算して、整数に丸めます。
  solution:
    en: $1.3 \times 256 = 332.8$, and the nearest whole number is 333. It stands for {{=storedA at a=1.3}}.
    ja: $1.3 \times 256 = 332.8$ で、いちばん近い整数は 333 です。これが表す数は {{=storedA at a=1.3}} です。

- id: shift
  kind: predict
  setup: a=704/256&controls=none&figures=none&captions=shifted
  watch: a=900/256&paused=1&figures=bits&captions=shifted
  readout: truncatedA
  question:
    en: A raw value is 900. What is `900 >> 8`?
    ja: 生の値が 900 のとき、`900 >> 8` はいくつになるでしょうか。
  slips:
    - answer: 3.52
      within: 0.03
      why:
        en: That is 900 ÷ 256. A shift also drops the fraction bits, and leaves a whole number.
        ja: それは 900 ÷ 256 の値です。シフトでは小数部のビットが消えるので、結果は整数です。
    - answer: 4
      why:
        en: That is the nearest whole number. A shift always rounds down.
        ja: それは四捨五入した値です。シフトは、いつも切り下げます。
    - answer: 112
      within: 0.5
      why:
        en: That divides by 8. A shift by 8 places divides by 256.
        ja: それは 8 で割った値です。8 桁のシフトでは、256 で割ることになります。
    - answer: 230400
      why:
        en: That shifts left. `>>` shifts right, which divides.
        ja: それは左シフトです。`>>` は右シフトなので、割り算になります。
  hints:
    - en: "`>> 8` divides by 256, and rounds down."
      ja: "`>> 8` は、256 で割って切り下げます。"
    - en: $3 \times 256 = 768$, and $4 \times 256 = 1024$. How many whole 256s fit into 900?
      ja: $3 \times 256 = 768$、$4 \times 256 = 1024$ です。900 の中に、256 はいくつ入るでしょうか。
  solution:
    en: $900 = 3 \times 256 + 132$. The 132 is in the eight fraction bits, which fall off, so 3 is left.
    ja: $900 = 3 \times 256 + 132$ です。132 は小数部の 8 ビットに入っていて、シフトで消えるので、3 が残ります。

- id: write-round
  kind: write
  exercise: round
  setup: a=2.75&b=1&op=mul-rounded&frame=4&paused=1&controls=none&figures=none
  question:
    en: Change the `return` line, so that `round_fix` turns a raw `value` into the nearest whole number. A half goes up. Use whole numbers only, so no `0.5`.
    ja: "`return` の行を書き換えて、生の値 `value` をいちばん近い整数に丸めてください。小数部がちょうど 0.5 のときは切り上げます。コードには整数だけを使います。"
  given: |
    #include <stdint.h>

    typedef int32_t fix;
  starter: |
    int round_fix(fix value) {
      return 0;
    }
  answer: |
    int round_fix(fix value) {
      return (value + 128) >> 8;
    }
  also:
    - |
      int round_fix(fix value) {
        return (value >> 8) + (value >> 7 & 1);
      }
  slips:
    - code: |
        int round_fix(fix value) {
          return value >> 8;
        }
      why:
        en: "That always rounds down, however large the fraction is. Add something first, so that a fraction of a half or more carries."
        ja: それでは、小数部がどんなに大きくても切り下げてしまいます。半分以上なら繰り上がるように、先に何かを足してください。
    - code: |
        int round_fix(fix value) {
          return value + 128;
        }
      why:
        en: The half is added, but the result still counts 256ths, so it is about 256 times too large. Put the sum in brackets, and shift it right by 8.
        ja: 0.5 は足せていますが、生の値のままなので、約 256 倍の大きさです。和をかっこで囲み、右に 8 ビットシフトしてください。
    - code: |
        int round_fix(fix value) {
          return (value + 128) / 256;
        }
      why:
        en: This is right for positive values, but `/` cuts toward zero, so negative ones land one too high. A shift always goes down.
        ja: 正の値では合っていますが、`/` は 0 の方向へ切り捨てるので、負の値では 1 大きくなります。シフトなら、いつも小さいほうへ切り下げます。
    - code: |
        int round_fix(fix value) {
          return value / 256;
        }
      why:
        en: Dividing drops the fraction, toward zero. Rounding needs a half added first, and a shift for negative values.
        ja: 割り算は、小数部を 0 の方向へ捨てるだけです。丸めるには先に 0.5 を足します。また、負の値も正しく扱えるように、シフトを使います。
    - code: |
        int round_fix(fix value) {
          return (value + 0x7F) >> 8;
        }
      why:
        en: Only the exact halves are wrong. A half in 24.8 is 128.
        ja: 小数部がちょうど半分のときだけ、結果が違います。24.8 では 0.5 は 128 です。
    - code: |
        int round_fix(fix value) {
          return value + 0x80 >> 8 << 8;
        }
      why:
        en: The rounding is right, but the result is still a `fix`. The function returns a plain `int`.
        ja: 丸め方は合っていますが、結果が `fix` のままです。この関数が返すのは、ふつうの `int` です。
  hints:
    - en: "`value >> 8` rounds down. What could you add first, so that rounding down lands on the nearest?"
      ja: "`value >> 8` は切り下げです。切り下げた結果が最も近い整数になるには、先に何を足せばよいでしょうか。"
    - en: A half is 128 in 24.8. Add it to `value` inside brackets, and then shift the sum with `>> 8`.
      ja: 24.8 では、0.5 は 128 です。かっこの中で `value` に足し、その和を `>> 8` でシフトします。
  solution:
    en: Adding a half carries into the whole part exactly when the fraction is a half or more. The shift then rounds down, for negative values too.
    ja: 0.5 を足すと、小数部が半分以上のときだけ整数部に繰り上がります。そのあとのシフトは、負の値でも切り下げになります。

- id: round
  kind: predict
  setup: lab=motion&number=fixed&x0=10&y0=77&dx=0.3&dy=0&controls=none&figures=variables
  watch: rate=1/64&until=5
  readout: px
  question:
    en: A ball in 24.8 starts at $x = 10$ with $dx = 0.3$, and is drawn with `round_fix`. At which pixel is it drawn after 5 frames?
    ja: 24.8 のボールが $x = 10$ から $dx = 0.3$ で出発し、`round_fix` で丸めて描かれます。5 フレーム後には、どのピクセルに描かれるでしょうか。
  slips:
    - answer: 11
      why:
        en: That is rounded down. Rounding to the nearest adds 128 before the shift.
        ja: それは切り下げた場合です。丸めるときは、シフトの前に 128 を足します。
    - answer: 10
      why:
        en: That would happen if the position were rounded in every frame. Only the drawn copy is.
        ja: 位置そのものを毎フレーム丸めると、そうなります。丸めるのは、描画に使うコピーだけです。
    - answer: 11.5
      why:
        en: That is about where it _is_. A pixel is a whole number.
        ja: それはボールのおよその位置です。描かれるピクセルは整数です。
  hints:
    - en: First find the position after 5 frames. Round only at the end.
      ja: まず、5 フレーム後の位置を求めます。丸めるのは最後だけです。
    - en: The raw start is 2560, and the raw velocity is 77. Add 77 five times, add 128, and shift right by 8.
      ja: 生の値は、出発点が 2560、速度が 77 です。77 を 5 回足し、128 を足してから、右に 8 ビットシフトします。
  solution:
    en: $dx$ is stored as 77, so the raw position is $2560 + 5 \times 77 = 2945$, just over 11.5. Then `(2945 + 128) >> 8` = 12.
    ja: $dx$ は 77 として保存されるので、位置の生の値は $2560 + 5 \times 77 = 2945$ で、11.5 を少し超えます。したがって `(2945 + 128) >> 8` = 12 です。

- id: write-multiply
  kind: write
  exercise: multiply
  setup: a=1.5&b=1.5&op=mul-wide&frame=4&paused=1&controls=none&figures=none
  question:
    en: "Finish `multiply`. `a` and `b` are raw values. Return the raw value of their product, rounded down: for 384 [1.5] and 512 [2], return 768 [3]. Large numbers must work too."
    ja: "`multiply` を完成させてください。生の値 `a` と `b` から、積の生の値を返します（端数は切り下げ）。384 [1.5] と 512 [2] なら 768 [3] です。大きな数でも動くようにします。"
  given: |
    #include <stdint.h>

    typedef int32_t fix;
  starter: |
    fix multiply(fix a, fix b) {
      return 0;
    }
  answer: |
    fix multiply(fix a, fix b) {
      int64_t product = (int64_t)a * b;
      return (fix)(product >> 8);
    }
  slips:
    - code: |
        fix multiply(fix a, fix b) {
          return a * b;
        }
      why:
        en: The product is 256 times too large, so shift it right by 8. For large numbers, also cast `a` to `int64_t` before multiplying.
        ja: 積が 256 倍の大きさになっているので、右に 8 ビットシフトしてください。大きな数に備えて、掛ける前に `a` を `int64_t` にキャストすることも必要です。
    - code: |
        fix multiply(fix a, fix b) {
          return (int64_t)a * b;
        }
      why:
        en: The result is 256 times too large. Shift the product right by 8.
        ja: どちらの値も 256 倍されているので、積には 256 倍が 2 回かかっています。1 回分をシフトで戻してください。
    - code: |
        fix multiply(fix a, fix b) {
          return a * b >> 8;
        }
      why:
        en: "The product overflows 32 bits before the shift can bring it back. Cast `a` to `int64_t` before multiplying: a cast on the product comes too late."
        ja: シフトで戻す前に、積が 32 ビットからあふれています。掛ける前に、`a` を `int64_t` にキャストしてください。積をキャストしても手遅れです。
    - code: |
        fix multiply(fix a, fix b) {
          return (int64_t)a * b / 256;
        }
      why:
        en: A negative product with bits to drop is off by one, because `/` cuts toward zero. Use a shift.
        ja: "`/` は 0 の方向へ切り捨てるので、端数のある負の積で 1 ずれます。シフトを使ってください。"
    - code: |
        fix multiply(fix a, fix b) {
          return (a >> 8) * b;
        }
      why:
        en: Shifting `a` first throws its fraction away. Multiply first, in 64 bits, and shift afterward.
        ja: 先に `a` をシフトすると、その小数部が失われます。まず 64 ビットで掛け、そのあとでシフトしてください。
    - code: |
        fix multiply(fix a, fix b) {
          return (fix)((int64_t)a * b) >> 8;
        }
      why:
        en: "The cast back to `fix` cuts the top bits off before the shift can save them. Shift first, and cast afterward."
        ja: "シフトより先に `fix` へのキャストが行われ、上位のビットが失われます。先にシフトしてから、キャストしてください。"
  hints:
    - en: There are two steps. Multiply in 64 bits, and then divide the product by 256 with a shift.
      ja: 手順は 2 つです。64 ビットで掛けてから、シフトで積を 256 分の 1 にします。
    - en: Begin with `int64_t product = (int64_t)a * b;`. Then return `product`, shifted right by 8.
      ja: まず `int64_t product = (int64_t)a * b;` と書きます。次に、`product` を右に 8 ビットシフトして返します。
  solution:
    en: The cast makes the multiplication itself 64 bits wide. The shift then takes away the extra 256.
    ja: キャストによって、掛け算そのものが 64 ビットで行われます。そのあとのシフトで、余分な 256 倍を取り除きます。

- id: bits
  kind: goal
  setup: lab=motion&number=fixed&x0=0&y0=77&dx=0.1&dy=0&frame=600&controls=bits&figures=none&captions=exactPath
  keep:
    - number
    - aim
    - x0
    - dx
    - dy
    - storeRounded
  frame: 600
  question:
    en: With 8 fraction bits, a ball at $dx = 0.1$ is almost a pixel out after 600 frames. Set “Fraction bits” to the _fewest_ that bring it within 0.1 of a pixel.
    ja: 小数部が 8 ビットだと、$dx = 0.1$ のボールは 600 フレームで 1 ピクセル近くずれます。ずれが 0.1 ピクセル以内になる**最小**の「小数部のビット数」にしてください。
  conditions:
    - readout: error
      max: 0.1
      unmet:
        en: Add more fraction bits, so that $dx$ is stored more exactly.
        ja: 小数部のビットを増やして、$dx$ をもっと正確に保存しましょう。
    - readout: rawDx
      max: 205
      drawn: false
      unmet:
        en: That is accurate enough, but fewer bits will do.
        ja: 精度は十分ですが、ビット数はもっと減らせます。
  answer: bits=11&frame=600&paused=1
  wrong: bits=16
  hints:
    - en: Add one bit at a time, and watch the gauge.
      ja: ゲージを見ながら、1 ビットずつ増やしてみましょう。
    - en: "One more bit does not always help: the nearest value may stay the same."
      ja: 1 ビット増やしても、いちばん近い値が変わらず、ずれが減らないこともあります。
  solution:
    en: With 9 or 10 bits, 0.1 becomes 51/512, and the error is {{=error:3 at lab=motion&number=fixed&bits=10&x0=0&dx=0.1&dy=0&frame=600}}. With 11 it becomes 205/2048, and the error is {{=error:3 at lab=motion&number=fixed&bits=11&x0=0&dx=0.1&dy=0&frame=600}}.
    ja: 9 ビットと 10 ビットでは、0.1 は 51/512 になり、ずれは {{=error:3 at lab=motion&number=fixed&bits=10&x0=0&dx=0.1&dy=0&frame=600}} です。11 ビットでは 205/2048 になり、ずれは {{=error:3 at lab=motion&number=fixed&bits=11&x0=0&dx=0.1&dy=0&frame=600}} です。

- id: friction
  kind: choose
  setup: a=0.9&b=2&op=mul-rounded&controls=none&figures=none
  question:
    en: For friction, a game multiplies the ball's speed by 0.9 in every frame. It uses the simple multiply, with $a = 0.9$ and the speed as $b$. What happens?
    ja: 摩擦を表すために、ボールの速さに毎フレーム 0.9 を掛けます。簡易版の掛け算を使い、$a = 0.9$、$b$ を速さとすると、どうなるでしょうか。
  options:
    - text:
        en: The ball slows down smoothly.
        ja: なめらかに減速する
      why:
        en: That needs the fraction of $a$, and the simple multiply first rounds $a$ to a whole number.
        ja: そのためには $a$ の小数部が必要ですが、簡易版の掛け算は最初に $a$ を整数に丸めてしまいます。
    - text:
        en: The ball stops dead.
        ja: すぐに止まる
      why:
        en: It would if $a$ were rounded down to 0. But it goes to the nearest.
        ja: $a$ を切り下げて 0 にするならそうなります。しかし、ここでは四捨五入します。
    - text:
        en: The ball never slows down.
        ja: いつまでも減速しない
      correct: true
      why:
        en: 0.9 is rounded to 1, so the speed is multiplied by 1.
        ja: 0.9 は 1 に丸められるので、速さには 1 が掛けられるだけです。
    - text:
        en: The ball shoots off the screen.
        ja: 猛スピードで飛んでいく
      why:
        en: That is the fault of the missing shift. The simple multiply does remove the extra 256.
        ja: それはシフトを忘れた場合です。簡易版の掛け算でも、余分な 256 は取り除かれます。
  hints:
    - en: Step forward once. What is the first thing that happens to $a$?
      ja: 1 フレーム進めてみましょう。最初に $a$ はどうなるでしょうか。
  solution:
    en: "`round_fix` turns 0.9 into the `int` 1, and the product is the speed again. Friction needs the wide multiply."
    ja: "`round_fix` は 0.9 を `int` の 1 に変えるので、積は元の速さのままです。摩擦には 64 ビット版の掛け算が必要です。"

- id: divide
  kind: predict
  setup: a=5&b=2&op=div&controls=none&figures=none
  watch: until=4
  readout: raw
  question:
    en: In 24.8, 5 is stored as 1280 and 2 as 512. What is the _raw_ result of `divide_fix` for 5 ÷ 2?
    ja: 24.8 では、5 は 1280、2 は 512 として保存されます。`divide_fix` で 5 ÷ 2 を計算すると、結果の生の値はいくつになるでしょうか。
  slips:
    - answer: 2
      why:
        en: That divides the raw values with no shift. Read as 24.8, it would mean 2/256.
        ja: それはシフトせずに割った値です。24.8 として読むと、256 分の 2 になってしまいます。
    - answer: 512
      why:
        en: That shifts after dividing, when the remainder is already lost.
        ja: それは割ってからシフトした値です。その時点で、余りはもう失われています。
    - answer: 2.5
      why:
        en: That is the number that it stands for. What is stored?
        ja: それは結果が表す数です。保存される生の値はいくつでしょうか。
  hints:
    - en: Shift the 1280 left by 8 first, which multiplies it by 256.
      ja: まず 1280 を左に 8 ビットシフトします。256 倍するのと同じです。
  solution:
    en: $1280 \times 256 = 327680$, and $327680 / 512 = 640$. That is 2.5 in 24.8.
    ja: $1280 \times 256 = 327680$、$327680 / 512 = 640$ です。これは 24.8 の 2.5 です。

- id: overflow
  kind: goal
  setup: a=4096&b=2&op=mul-wide&frame=4&controls=b&figures=none&captions=working
  keep:
    - a
    - op
    - bits
  frame: 4
  question:
    en: With $a = 4096$, find a positive “b” for which the wide multiply gives a _negative_ result. The slider does not go far enough, so type it in.
    ja: $a = 4096$ のまま、64 ビット版の掛け算の結果が**負**になる正の「b」を見つけてください。スライダーでは届かないので、数を入力します。
  conditions:
    - readout: rawB
      min: 1
      unmet:
        en: $b$ must be positive, and must itself fit in 24.8.
        ja: $b$ は正で、24.8 に収まる数にしてください。
    - readout: overflow
      is: "true"
      drawn: false
      unmet:
        en: The product still fits. Type a larger $b$.
        ja: 積はまだ範囲に収まっています。もっと大きい $b$ を入力しましょう。
    - readout: raw
      max: -1
      unmet:
        en: It overflowed, but wrapped so far that the result is still positive, or 0. Try a smaller $b$.
        ja: オーバーフローはしましたが、回り込みすぎて、結果は正か 0 になっています。$b$ を小さくしてみましょう。
  answer: b=2048&until=4
  wrong: b=4096
  hints:
    - en: The result turns negative when it reaches 8,388,608, and spills into the sign bit.
      ja: 積が 8,388,608 に達すると、符号ビットに繰り上がって負になります。
    - en: Work out $8388608 / 4096$.
      ja: $8388608 / 4096$ を計算してみましょう。
  solution:
    en: $4096 \times 2048 = 2^{23}$, which lands on the sign bit and reads as {{=value at a=4096&b=2048&op=mul-wide}}. The 64 bits protect only the step before the shift. The result must still fit in 32.
    ja: $4096 \times 2048 = 2^{23}$ はちょうど符号ビットの位置に来るので、{{=value at a=4096&b=2048&op=mul-wide}} と読まれます。64 ビットで守られるのはシフトの前の途中経過だけで、結果は 32 ビットに収まらなければなりません。
