- id: band
  kind: goal
  setup: method=polar&view=band&camera=side&count=200000&band=10&width=10
  shows: [bandShare, bandArea]
  keep:
    - method
    - width
  frame: 0
  question:
    en: Polar gives a band at the equator too few points, and one near a pole too many. Move the band to a latitude where it gets just its share.
    ja: 極座標では、赤道の帯には点が少なすぎ、極の近くの帯には多すぎます。面積にちょうど見合う数の点が入る緯度に、帯を動かしてください。
  conditions:
    - readout: bandArea
      max: 0.0575
      unmet:
        en: This band has more than its share of area for the points that it gets. Move it toward a pole.
        ja: この帯は、面積の割に点が足りません。極のほうへ動かしましょう。
    - readout: bandArea
      min: 0.0535
      unmet:
        en: This band is too crowded. Move it toward the equator.
        ja: この帯は、面積の割に点が多すぎます。赤道のほうへ動かしましょう。
  answer: band=50&paused=1
  wrong: band=60
  hints:
    - en: Compare the two bars under Figures, or see where the histogram crosses the curve.
      ja: 「図」の 2 本の棒を比べるか、ヒストグラムと曲線が交わるところを探します。
  solution:
    en: About 50°, north or south. Every 10° band gets 1/18 of the points, and has that share of the area where $\cos\theta = 2 / \pi$.
    ja: 北緯または南緯のおよそ 50° です。幅 10° の帯にはどれも点の 18 分の 1 が入り、面積の割合がそれと等しくなるのは $\cos\theta = 2 / \pi$ のところです。

- id: kept
  kind: predict
  setup: method=shell&count=100000
  watch: cube=1.5&paused=1
  readout: acceptance
  within: 0.005
  question:
    en: The cube is widened to reach from −1.5 to 1.5. What share of the tries is kept now? Answer as a decimal or with a % sign.
    ja: 立方体を −1.5 から 1.5 までに広げると、採用される試行の割合はいくつになるでしょうか。小数で答えるか、% を付けて答えてください。
  slips:
    - answer: 0.237
      why:
        en: That is for the cube that just holds the shell. This one is larger, and the shell is the same.
        ja: それは球殻がちょうど収まる立方体の場合です。球殻はそのままで、立方体だけが大きくなっています。
    - answer: 0.747
      why:
        en: The cube's side is 3, not 1.5.
        ja: 立方体の 1 辺は 1.5 ではなく 3 です。
  hints:
    - en: The share is the shell's volume over the cube's.
      ja: 割合は、球殻の体積を立方体の体積で割った値です。
    - en: The shell's volume is about 2.52.
      ja: 球殻の体積は約 2.52 です。
  solution:
    en: $2.52 / 3^3 \approx 0.093$, so it takes nearly 11 tries for each point. Under Figures, “tries kept” shows it.
    ja: $2.52 / 3^3 \approx 0.093$ で、点 1 個あたり 11 回近い試行が必要です。「図」の「採用率」で確かめられます。

- id: thrifty
  kind: goal
  setup: method=shell&count=200000
  shows: [acceptance, verdict]
  keep:
    - method
    - count
  frame: 0
  question:
    en: Make the shell method waste less. Keep at least 45% of the tries, and still pass as uniform.
    ja: 球殻を使う方法の無駄を減らしましょう。「一様とみなせます」の判定のまま、採用率を 45% 以上にしてください。
  conditions:
    - readout: acceptance
      min: 0.45
      unmet:
        en: Too many tries are still thrown away. A thicker shell keeps more.
        ja: まだ捨てる点が多すぎます。球殻を厚くすると、採用率が上がります。
    - readout: uniform
      is: "true"
      unmet:
        en: That keeps enough, but the cube now cuts the shell.
        ja: 採用率は十分ですが、立方体が球殻を削っています。
  answer: tolerance=0.4&cube=1.4&paused=1
  wrong: tolerance=0.4
  hints:
    - en: The shell's thickness does not affect the directions, so long as all of it is inside the cube.
      ja: 球殻が立方体に収まっているかぎり、厚さは方向の偏りに影響しません。
  solution:
    en: Thicken the shell, and grow the cube to fit it exactly. 1 ± 0.4 in a cube of ±1.4 keeps 48%. The limit is a solid ball, which keeps $\pi / 6 = 52$%.
    ja: 球殻を厚くし、立方体をちょうどそれに合わせます。1 ± 0.4 の球殻と ±1.4 の立方体なら、48% です。上限は中身の詰まった球の場合で、$\pi / 6 = 52$% です。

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
  shows: [pValue, verdict]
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

- id: choose
  kind: choose
  setup: view=look&method=fibonacci&versus=arcsin&count=300
  question:
    en: You want 300 spikes on a round monster, evenly spaced, with no two almost touching. Which method?
    ja: 丸いモンスターに、300 本のとげを付けます。等間隔に、2 本がくっつかないように並べるには、どの方式がよいでしょうか。
  options:
    - text:
        en: Arcsin
        ja: arcsin
      why:
        en: It is fair, but each point knows nothing of the others, so some pairs land very close.
        ja: 偏りはありませんが、点は互いに無関係に選ばれるので、とても近い組もできます。
    - text:
        en: Normalised Gaussians
        ja: 正規分布
      why:
        en: These give just the same kind of scatter as arcsin, clumps and all.
        ja: arcsin とまったく同じ散らばり方で、かたまりもできます。
    - text:
        en: A normalised cube
        ja: 立方体
      why:
        en: It has clumps, and is biased as well.
        ja: かたまりができるうえに、偏りもあります。
    - text:
        en: The Fibonacci lattice
        ja: フィボナッチ格子
      correct: true
      why:
        en: It is even because it is _not_ random.
        ja: ランダムで**ない**からこそ、均等に並びます。
  hints:
    - en: Set up the lab, and look for close pairs on each sphere.
      ja: ラボを準備して、それぞれの球で、近すぎる点の組を探してください。
  solution:
    en: “Uniform” means that no place is likelier than another, not that the points keep their distance. For that you need a lattice.
    ja: 「一様」とは、どの場所も同じ確率だという意味で、点どうしが離れているという意味ではありません。間隔をそろえるには、格子を使います。

- id: write-sampler
  kind: write
  exercise: sphere
  setup: method=arcsin&count=4000&pitch=35&controls=method,count,seed,versus
  question:
    en: This sampler crowds the poles. Change it, or replace it, so that its points are spread evenly over the unit sphere. `uniform()` gives a new number from 0 up to 1 at each call. Any correct method passes. The lab’s sphere, its figures and its verdict are of your points.
    ja: このサンプラーでは、点が極に集まります。単位球面に一様に散らばるように、直すか書き直してください。`uniform()` は、呼ぶたびに 0 以上 1 未満の新しい数を返します。正しい方法なら、どれでも正解です。ラボの球、「図」、判定には、この関数で作った点が使われます。
  given: |
    #include <math.h>

    float uniform(void);
  starter: |
    void sample_sphere(float* x, float* y, float* z) {
      float latitude = (uniform() - 0.5f) * M_PI;
      float longitude = 2 * M_PI * uniform();
      *x = cosf(latitude) * cosf(longitude);
      *y = sinf(latitude);
      *z = cosf(latitude) * sinf(longitude);
    }
  answer: |
    void sample_sphere(float* x, float* y, float* z) {
      float latitude = asinf(2 * uniform() - 1);
      float longitude = 2 * M_PI * uniform();
      *x = cosf(latitude) * cosf(longitude);
      *y = sinf(latitude);
      *z = cosf(latitude) * sinf(longitude);
    }
  also:
    - |
      void sample_sphere(float* x, float* y, float* z) {
        float r;
        do {
          *x = 2 * uniform() - 1;
          *y = 2 * uniform() - 1;
          *z = 2 * uniform() - 1;
          r = sqrtf(*x * *x + *y * *y + *z * *z);
        } while (r > 1 || r < 0.01f);
        *x /= r;
        *y /= r;
        *z /= r;
      }
  slips:
    - code: |
        void sample_sphere(float* x, float* y, float* z) {
          float latitude = (uniform() - 0.5f) * M_PI;
          float longitude = 2 * M_PI * uniform();
          *x = cosf(latitude) * cosf(longitude);
          *y = sinf(latitude);
          *z = cosf(latitude) * sinf(longitude);
        }
      why:
        en: The poles are crowded. An even latitude gives each band the same number of points, though the bands near a pole are far smaller.
        ja: 極に点が集まっています。緯度を一様に選ぶと、極の近くの帯はずっと小さいのに、どの帯にも同じ数の点が入ります。
    - code: |
        void sample_sphere(float* x, float* y, float* z) {
          float latitude = asinf(2 * uniform() - 1);
          float longitude = 2 * M_PI * uniform();
          *x = cosf(latitude) + cosf(longitude);
          *y = sinf(latitude);
          *z = cosf(latitude) + sinf(longitude);
        }
      why:
        en: The points are not at distance 1. Look for a sum where a product belongs, or for a point that was never scaled to length 1.
        ja: 中心から点までの距離が 1 になっていません。積のはずのところが和になっていないか、長さを 1 にそろえ忘れていないかを確かめてください。
    - code: |
        void sample_sphere(float* x, float* y, float* z) {
          float latitude = asinf(2 * uniform() + 1);
          float longitude = 2 * M_PI * uniform();
          *x = cosf(latitude) * cosf(longitude);
          *y = sinf(latitude);
          *z = cosf(latitude) * sinf(longitude);
        }
      why:
        en: A coordinate is not a number. `asinf` takes only −1 to 1, and `sqrtf` nothing below 0.
        ja: 座標が数になっていません（NaN）。`asinf` に渡せるのは −1 から 1 まで、`sqrtf` に渡せるのは 0 以上の値です。
    - code: |
        void sample_sphere(float* x, float* y, float* z) {
          float latitude = asinf(uniform());
          float longitude = 2 * M_PI * uniform();
          *x = cosf(latitude) * cosf(longitude);
          *y = sinf(latitude);
          *z = cosf(latitude) * sinf(longitude);
        }
      why:
        en: Half of the sphere is short of points. The height must run from −1 to 1, and the longitude over a whole 2π.
        ja: 球の半分に点が足りません。高さは −1 から 1 まで、経度は 2π の全体にわたる必要があります。
    - code: |
        void sample_sphere(float* x, float* y, float* z) {
          float r;
          *x = 2 * uniform() - 1;
          *y = 2 * uniform() - 1;
          *z = 2 * uniform() - 1;
          r = sqrtf(*x * *x + *y * *y + *z * *z);
          *x /= r;
          *y /= r;
          *z /= r;
        }
      why:
        en: There are too few points near an axis. A cube reaches further toward its corners, so reject what lies outside the ball before you scale it.
        ja: 軸の近くの点が足りません。立方体は角の方向ほど遠くまで伸びているので、長さをそろえる前に、球の外の点を捨ててください。
  hints:
    - en: For evenly spread points, the height y is itself uniform from −1 to 1.
      ja: 点が球面上で一様なら、高さ y そのものが −1 から 1 の一様分布になります。
    - en: "Only the first line needs to change: the latitude is the arcsine of that height."
      ja: 変えるのは最初の行だけです。緯度は、その高さの arcsin です。
  solution:
    en: Equal steps of height cut off equal areas, so the height is drawn evenly and the latitude follows from it. Rejection from a ball, and three Gaussians, pass too.
    ja: 高さを等間隔に切ると面積も等しくなるので、高さを一様に選び、そこから緯度を求めます。球からの棄却法や、正規乱数を 3 つ使う方法でも合格します。
