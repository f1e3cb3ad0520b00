- id: kept
  kind: predict
  setup: method=shell&count=100000
  watch: cube=1.5&paused=1
  readout: acceptance
  within: 0.005
  question:
    en: The cube is widened to reach from −1.5 to 1.5. What share of the tries is kept now? Answer as a decimal or with a % sign.
    ja: 立方体を −1.5 から 1.5 までに広げると、採用される試行の割合はいくつになるでしょうか。小数か、% を付けて答えてください。
  slips:
    - answer: 0.237
      why:
        en: That is for the cube that just holds the shell. This one is larger, and the shell is the same.
        ja: それは球殻がちょうど収まる立方体の場合です。球殻はそのままで、立方体だけが大きくなっています。
    - answer: 0.747
      why:
        en: The cube's side is 3, not 1.5.
        ja: 立方体の 1 辺は 1.5 ではなく 3 です。
    - answer: 9.3
      why:
        en: A share is at most 1. If you mean per cent, add a % sign.
        ja: 割合は 1 以下です。パーセントのつもりなら、% を付けてください。
  hints:
    - en: The share is the shell's volume over the cube's.
      ja: 割合は、球殻の体積を立方体の体積で割った値です。
    - en: The shell's volume is about 2.52.
      ja: 球殻の体積は約 2.52 です。
  solution:
    en: $2.52 / 3^3 \approx 0.093$, so it takes nearly 11 tries for each point. Under Figures, “tries kept” shows it.
    ja: $2.52 / 3^3 \approx 0.093$ で、点 1 個あたり 11 回近い試行が必要です。「図」の採用率で確かめられます。

- id: latitude
  kind: choose
  setup: method=arcsin&pitch=0
  question:
    en: The arcsin sampler draws $p = 0.75$. At which latitude does it put the point?
    ja: arcsin を使う方法で $p = 0.75$ が出ました。点はどの緯度に置かれるでしょうか。
  options:
    - text:
        en: 30° north
        ja: 北緯 30°
      correct: true
      why:
        en: Three quarters of the sphere's area lies below 30° north.
        ja: 球の面積の 4 分の 3 は、北緯 30° より下にあります。
    - text:
        en: 45° north
        ja: 北緯 45°
      why:
        en: That is three quarters of the way up in _angle_, which is what the biased sampler does.
        ja: それは角度で測った 4 分の 3 の位置で、偏りのある最初の方法の結果です。
    - text:
        en: 49° north
        ja: 北緯 49°
      why:
        en: That is $\arcsin 0.75$. First stretch $p$ to run from −1 to 1, or the south would get no points.
        ja: それは $\arcsin 0.75$ です。先に $p$ を −1 から 1 の範囲に広げないと、南半球に点が置かれません。
  hints:
    - en: First work out the height, $y = 2p - 1$.
      ja: まず高さ $y = 2p - 1$ を求めます。
  solution:
    en: $y = 2 \cdot 0.75 - 1 = 0.5$, and $\arcsin 0.5 = 30^\circ$.
    ja: $y = 2 \cdot 0.75 - 1 = 0.5$ で、$\arcsin 0.5 = 30^\circ$ です。

- id: fool
  kind: goal
  setup: method=polar&count=4000
  keep:
    - method
  frame: 0
  question:
    en: Fool the test. Keep the biased polar method, and get the verdict “Passes as uniform”.
    ja: 検定をだましてみましょう。偏りのある極座標の方式のまま、判定を「一様とみなせます」にしてください。
  conditions:
    - readout: pValue
      min: 0
      unmet:
        en: With so few points the test gives no verdict at all. It needs 160.
        ja: 点が少なすぎて、判定が出ません。160 個以上必要です。
    - readout: uniform
      is: "true"
      unmet:
        en: The test still catches it. What would make the evidence weaker?
        ja: まだ見破られています。どうすれば証拠が弱くなるでしょうか。
  answer: count=300&paused=1
  wrong: count=50
  hints:
    - en: The more points there are, the less chance can explain.
      ja: 点が多いほど、偶然では説明しにくくなります。
    - en: Use only a few hundred points, and try several seeds.
      ja: 点を数百個に減らして、シードをいくつか試してみましょう。
  solution:
    en: "With 300 points and the seed 1, it passes. The sampler is as biased as ever: a pass only says that the test did not have enough evidence."
    ja: 点が 300 個でシードが 1 なら合格します。方式の偏りは何も変わっていません。合格とは、証拠が足りなかったという意味でしかないのです。
