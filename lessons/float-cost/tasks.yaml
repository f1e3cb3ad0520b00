- id: capacity
  kind: predict
  setup: number=fixed&balls=100&controls=none&figures=none&captions=none
  watch: balls=848&captions=bar
  readout: capacity
  question:
    en: A frame has 280,896 cycles, and a ball in 24.8 takes {{=cyclesPerBall at number=fixed}}. How many whole balls fit in one frame? You may use a calculator.
    ja: 1 フレームは 280,896 サイクルで、24.8 のボールは 1 個 {{=cyclesPerBall at number=fixed}} サイクルです。1 フレームに何個まで収まるでしょうか。電卓を使ってもかまいません。
  slips:
    - answer: 849.1
      within: 1
      why:
        en: Round down. One ball too many misses the frame.
        ja: 切り捨ててください。1 個でも多いと、フレームに間に合いません。
    - answer: 50686
      within: 1
      why:
        en: That uses the cycles of a whole second. A frame has 280,896.
        ja: それは 1 秒分のサイクル数で計算した値です。1 フレームは 280,896 サイクルです。
  hints:
    - en: Divide the frame's cycles by the ball's.
      ja: 1 フレームのサイクル数を、ボール 1 個のサイクル数で割ります。
    - en: Work out 280,896 ÷ {{=cyclesPerBall at number=fixed}}, and drop the fraction.
      ja: 280,896 ÷ {{=cyclesPerBall at number=fixed}} を計算して、小数点以下を切り捨てます。
  solution:
    en: 280,896 / {{=cyclesPerBall at number=fixed}} is about {{=capacity at number=fixed}}. A real game needs some of the frame for other things.
    ja: 280,896 / {{=cyclesPerBall at number=fixed}} で、約 {{=capacity at number=fixed}} 個です。実際のゲームでは、ほかの処理の分も残しておく必要があります。

- id: rate
  kind: predict
  setup: number=float&balls=30&controls=none&figures=none&captions=bar,fps
  watch: balls=140
  readout: fps
  within: 0.1
  question:
    en: A float ball takes {{=cyclesPerBall at number=float}} cycles, and a frame has 280,896. At how many fps do 140 balls run? Remember to round the frames up.
    ja: float のボールは 1 個 {{=cyclesPerBall at number=float}} サイクル、1 フレームは 280,896 サイクルです。140 個では何 fps になるでしょうか。フレーム数は切り上げます。
  slips:
    - answer: 26
      within: 0.5
      why:
        en: That is the rate if the game never waited. A picture lasts a whole number of frames.
        ja: それは、まったく待たない場合の値です。1 枚の絵が表示される時間は、必ず 1 フレームの整数倍です。
    - answer: 30
      why:
        en: Two frames are not quite enough. Round the count of frames up.
        ja: 2 フレームでは少し足りません。フレーム数は切り上げます。
  hints:
    - en: Multiply to get the cycles for 140 balls. Divide by 280,896 to turn them into frames.
      ja: 140 個分のサイクル数を求め、280,896 で割ってフレーム数に直します。
    - en: That is between 2 and 3 frames. Round it up, and divide 60 by the result.
      ja: 2 フレームと 3 フレームの間になります。切り上げた数で、60 を割ります。
  solution:
    en: "The work is {{=load at number=float&balls=140}} of a frame, so each picture takes three: 60 / 3 = 20 fps."
    ja: 処理は 1 フレームの {{=load at number=float&balls=140}} なので、1 枚に 3 フレームかかります。60 / 3 = 20 fps です。

- id: divide
  kind: choose
  setup: number=fixed&controls=none&figures=none
  question:
    en: To slow a ball down, its 24.8 velocity `v` should lose a sixteenth of itself in each frame. Which line costs least on a GBA?
    ja: ボールを減速させるため、24.8 の速度 `v` を毎フレーム 16 分の 1 ずつ減らします。GBA で最も軽いのは、どの書き方でしょうか。
  options:
    - text:
        en: "`v = v * 0.9375f;`"
        ja: "`v = v * 0.9375f;`"
      why:
        en: "That turns `v` into a float, multiplies, and turns it back: three calls."
        ja: "`v` を float に変換し、掛けて、int に戻すので、関数を 3 回呼び出します。"
    - text:
        en: "`v = v * 15 / n;`, where `n` is a variable that holds 16"
        ja: "`v = v * 15 / n;`（`n` は 16 が入った変数）"
      why:
        en: The multiply is cheap, but the divide costs about {{=intDivide at balls=1}} cycles, more than the whole ball.
        ja: 掛け算は軽いのですが、割り算に約 {{=intDivide at balls=1}} サイクルかかります。ボール 1 個分より重くなります。
    - text:
        en: "`v -= v >> 4;`"
        ja: "`v -= v >> 4;`"
      correct: true
      why:
        en: A shift and a subtraction are one instruction each.
        ja: シフトも引き算も、1 命令で済みます。
  hints:
    - en: Look for the one that needs no function call.
      ja: 関数の呼び出しが要らないものを探します。
    - en: Floats and `/` need calls. `>> 4` halves a number four times.
      ja: float の計算と `/` は、関数の呼び出しになります。`>> 4` は、数を 4 回半分にします。
  solution:
    en: Shifting by 4 divides by 16. This is why games for such machines are full of powers of two. It drops the remainder, though, so a raw velocity from 1 to 15 is never slowed.
    ja: 4 ビットのシフトは、16 で割るのと同じです。こうしたマシンのゲームで 2 の累乗がよく使われるのは、このためです。ただし余りは捨てられるので、生の値が 1 から 15 の速度は減りません。

- id: thousand
  kind: goal
  setup: number=float&placement=rom&balls=1850&controls=number,placement&figures=none
  keep:
    - balls
  frame: 0
  question:
    en: Make 1,850 balls fit in one frame. They must be able to move by fractions of a pixel.
    ja: 1,850 個のボールの処理を、1 フレームに収めてください。ただし、1 ピクセル未満の動きもできる必要があります。
  conditions:
    - readout: load
      max: 1
      unmet:
        en: Choose a cheaper “Number type”, or a faster place under “The code runs from”.
        ja: 「数の型」をもっと軽いものにするか、「コードの置き場所」をもっと速いところにしてください。
    - readout: hasFractions
      is: "true"
      unmet:
        en: That fits, but an `int` ball can only move by whole pixels. Choose another “Number type”.
        ja: 収まりましたが、`int` のボールは 1 ピクセル単位でしか動けません。別の「数の型」を選んでください。
  answer: number=fixed&placement=iwram
  wrong: number=int&placement=iwram
  hints:
    - en: It takes both the right type and the right place.
      ja: 「数の型」と「コードの置き場所」の両方を選び直す必要があります。
    - en: Pick the place with no waits, and the cheapest type that has fractions.
      ja: 待ち時間のない置き場所と、小数を使える型のうちいちばん軽いものを選びます。
  solution:
    en: 24.8 from IWRAM, which has room for {{=capacity at number=fixed&placement=iwram}}.
    ja: 24.8 を IWRAM に置きます。{{=capacity at number=fixed&placement=iwram}} 個まで収まります。

- id: crossover
  kind: goal
  setup: view=lines&placement=iwram&length=10&controls=length&figures=lead
  keep:
    - placement
  frame: 0
  question:
    en: The code is in IWRAM. Find the “Length of the line” at which the DDA and 24.8 cost the same, to within 10 cycles.
    ja: コードは IWRAM にあります。DDA と 24.8 のコストの差が 10 サイクル以内になる「線の長さ」を見つけてください。
  conditions:
    - readout: lineDda
      min: 500
      drawn: false
      unmet:
        en: On so short a line, setting up is most of the cost. Try a longer line.
        ja: これほど短い線では、コストのほとんどが準備の分です。もっと長い線を調べてください。
    - readout: ddaLead
      max: 10
      unmet:
        en: The DDA is still ahead. Try a longer line.
        ja: まだ DDA のほうが速いです。もっと長くしてみましょう。
    - readout: ddaLead
      min: -10
      unmet:
        en: 24.8 is already ahead. Try a shorter line.
        ja: もう 24.8 のほうが速くなっています。もっと短くしてみましょう。
  answer: length=37&paused=1
  wrong: length=160
  hints:
    - en: See where the orange curve crosses 0.
      ja: オレンジの線が 0 を横切るところを探します。
    - en: It is between 30 and 45 pixels.
      ja: 30 ピクセルと 45 ピクセルの間にあります。
  solution:
    en: About {{=crossover at placement=iwram}} pixels. The DDA starts ahead by a divide, and then loses about two cycles on each pixel.
    ja: 約 {{=crossover at placement=iwram}} ピクセルです。DDA は割り算 1 回分だけ先行しますが、1 ピクセルごとに約 2 サイクルずつ差を詰められます。
