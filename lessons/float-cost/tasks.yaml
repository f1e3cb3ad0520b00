- id: capacity
  kind: predict
  setup: number=fixed&balls=100
  watch: balls=848
  readout: capacity
  question:
    en: In 24.8, a ball costs {{=cyclesPerBall at number=fixed}} cycles. How many balls fit in one frame?
    ja: 24.8 では、ボール 1 個に {{=cyclesPerBall at number=fixed}} サイクルかかります。1 フレームに何個まで収まるでしょうか。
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
  solution:
    en: 280,896 / {{=cyclesPerBall at number=fixed}} is about {{=capacity at number=fixed}}. A real game needs some of the frame for other things.
    ja: 280,896 / {{=cyclesPerBall at number=fixed}} で、約 {{=capacity at number=fixed}} 個です。実際のゲームでは、ほかの処理の分も残しておく必要があります。

- id: rate
  kind: predict
  setup: number=float&balls=30
  watch: balls=140
  readout: fps
  within: 0.1
  question:
    en: A float ball costs {{=cyclesPerBall at number=float}} cycles. At how many fps do 140 of them run? Remember the vertical blank.
    ja: float のボールは、1 個 {{=cyclesPerBall at number=float}} サイクルです。140 個では、何 fps になるでしょうか。垂直ブランクを忘れずに。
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
    - en: How many frames' worth of cycles is that? Round it up.
      ja: 何フレーム分のサイクルになるかを求めて、切り上げます。
  solution:
    en: "The work is {{=load at number=float&balls=140}} of a frame, so each picture takes three: 60 / 3 = 20 fps."
    ja: 処理は 1 フレームの {{=load at number=float&balls=140}} なので、1 枚に 3 フレームかかります。60 / 3 = 20 fps です。

- id: divide
  kind: choose
  setup: number=fixed
  question:
    en: To add friction, each 24.8 velocity should lose a sixteenth of itself in every frame. Which line costs least on a GBA?
    ja: 摩擦を入れるため、24.8 の速度を毎フレーム 16 分の 1 ずつ減らします。GBA で最も軽いのは、どの書き方でしょうか。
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
  solution:
    en: Shifting by 4 divides by 16. This is why games for such machines are full of powers of two. It drops the remainder, though, so a raw velocity from 1 to 15 is never slowed.
    ja: 4 ビットのシフトは、16 で割るのと同じです。こうしたマシンのゲームで 2 の累乗がよく使われるのは、このためです。ただし余りは捨てられるので、生の値が 1 から 15 の速度は減りません。

- id: thousand
  kind: goal
  setup: number=float&placement=rom&balls=1850
  keep:
    - balls
  frame: 0
  question:
    en: Your game needs 1,850 balls at 60 fps, and they must be able to move at fractions of a pixel a frame. Make it fit.
    ja: 1,850 個のボールを 60 fps で動かしたいとします。1 フレームに 1 ピクセル未満の速さでも動ける必要があります。処理が 1 フレームに収まるように設定してください。
  conditions:
    - readout: load
      max: 1
      unmet:
        en: That still takes more than one frame.
        ja: まだ 1 フレームを超えています。
    - readout: hasFractions
      is: "true"
      unmet:
        en: That fits, but an `int` ball can only move by whole pixels.
        ja: 収まりましたが、`int` のボールは 1 ピクセル単位でしか動けません。
  answer: number=fixed&placement=iwram
  wrong: number=int&placement=iwram
  hints:
    - en: It takes both the right type and the right place.
      ja: 「数の型」と「コードの置き場所」の両方を選び直す必要があります。
    - en: Each ball may take 280,896 / 1,850 cycles. Figures has the cost of every pair.
      ja: ボール 1 個に使えるのは 280,896 / 1,850 サイクルです。組み合わせごとのコストは「図」にあります。
  solution:
    en: 24.8 from IWRAM, which has room for {{=capacity at number=fixed&placement=iwram}}.
    ja: 24.8 を IWRAM に置きます。{{=capacity at number=fixed&placement=iwram}} 個まで収まります。

- id: crossover
  kind: goal
  setup: view=lines&placement=iwram&length=10
  shows: [lineDda, lineFixed]
  keep:
    - placement
  frame: 0
  question:
    en: With the code in IWRAM, find the length at which the DDA and 24.8 cost the same, to within 10 cycles.
    ja: コードを IWRAM に置いたまま、DDA と 24.8 のコストが等しくなる長さを見つけてください。差が 10 サイクル以内なら正解です。
  conditions:
    - readout: lineDda
      min: 500
      unmet:
        en: On so short a line, setting up is most of the cost. Look further along.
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
    - en: See where the curve under Figures crosses zero.
      ja: 「図」の曲線が 0 を横切るところを探します。
  solution:
    en: About {{=crossover at placement=iwram}} pixels. The DDA starts ahead by a divide, and then loses about two cycles on each pixel.
    ja: 約 {{=crossover at placement=iwram}} ピクセルです。DDA は割り算 1 回分だけ先行しますが、1 ピクセルごとに約 2 サイクルずつ差を詰められます。
