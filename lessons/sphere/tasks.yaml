- id: band
  kind: goal
  setup: method=polar&view=band&camera=side&count=200000&band=10&width=10&controls=band&figures=band
  keep:
    - method
    - width
  frame: 0
  question:
    en: Wherever it is, this band gets about 5.6% of the points. Move “Band’s latitude” until it also has about 5.6% of the area. There, it gets just its fair share.
    ja: この帯には、どこにあっても点の約 5.6% が入ります。面積も約 5.6% になるように、「帯の緯度」を動かしてください。そこが、点の数と面積がつり合う場所です。
  conditions:
    - readout: bandArea
      max: 0.0575
      unmet:
        en: The band is still too long. Move “Band’s latitude” further from 0°, toward a pole.
        ja: 帯がまだ長すぎます。「帯の緯度」を 0° から遠ざけて、極のほうへ動かしましょう。
    - readout: bandArea
      min: 0.0535
      unmet:
        en: The band is too short here. Move “Band’s latitude” back toward 0°, the equator.
        ja: ここでは帯が短すぎます。「帯の緯度」を 0°（赤道）のほうへ戻しましょう。
  answer: band=50&paused=1
  wrong: band=60
  hints:
    - en: Make the two bars of “In the band” equally long.
      ja: 「帯の中の割合」の 2 本の棒が、同じ長さになるようにします。
    - en: Try between 45° and 55°. You can also type a number in the box.
      ja: 45° から 55° の間を試しましょう。数値を直接入力することもできます。
  solution:
    en: About 50°, north or south. Nearer the equator, polar gives a band too few points. Nearer a pole, it gives too many.
    ja: 北緯または南緯のおよそ 50° です。極座標では、それより赤道側の帯は点が少なすぎ、極側の帯は多すぎます。

- id: latitude
  kind: choose
  setup: method=arcsin&view=band&camera=side&count=200000&band=-30&width=6&controls=band&figures=none&captions=colors,lengths
  question:
    en: This time `u` is 0.75. At which latitude does the arcsin method put the point? Move “Band’s latitude” to see the height of each.
    ja: 今度は `u` が 0.75 でした。arcsin の方式では、点はどの緯度に置かれるでしょうか。「帯の緯度」を動かすと、それぞれの高さがわかります。
  options:
    - text:
        en: 30° north, whose sine is 0.5
        ja: 北緯 30°（サインは 0.5）
      correct: true
      why:
        en: The height is 0.5, and that is the height at 30°.
        ja: 高さは 0.5 で、これは緯度 30° の高さです。
    - text:
        en: 45° north, whose sine is 0.71
        ja: 北緯 45°（サインは 0.71）
      why:
        en: That is where polar puts it, three quarters of the way up in _angle_. Work out the height first.
        ja: それは、角度で 4 分の 3 の位置に置く、極座標の場合です。先に高さを求めましょう。
    - text:
        en: 49° north, whose sine is 0.75
        ja: 北緯 49°（サインは 0.75）
      why:
        en: That latitude has a height of 0.75. But `u` is not yet the height. Double it and subtract 1.
        ja: それは、高さが 0.75 になる緯度です。`u` はまだ高さではありません。2 倍して 1 を引きましょう。
  hints:
    - en: First work out the height, $2u - 1$.
      ja: まず、高さ $2u - 1$ を求めます。
    - en: The height is 0.5. A latitude's height is its sine.
      ja: 高さは 0.5 です。緯度のサインが、その緯度の高さです。
  solution:
    en: The height is $2 \times 0.75 - 1 = 0.5$. The sine of 30° is 0.5, so $\arcsin 0.5 = 30^\circ$.
    ja: 高さは $2 \times 0.75 - 1 = 0.5$ です。30° のサインが 0.5 なので、$\arcsin 0.5 = 30^\circ$ です。

- id: write-sampler
  kind: write
  exercise: sphere
  setup: method=arcsin&count=4000&pitch=35&controls=none&figures=none
  question:
    en: This is the polar method. Change the line that sets `latitude` to $\arcsin(2u - 1)$, to spread the points evenly. In C, write `asinf` for arcsin and `2 * uniform()` for $2u$.
    ja: これは極座標の方式です。点が均等に散らばるように、`latitude`（緯度）の行を $\arcsin(2u - 1)$ に書き換えてください。C では、arcsin は `asinf`、$2u$ は `2 * uniform()` と書きます。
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
        en: The caps are still crowded. The latitude must be `asinf` of a random height, and nothing more. If you have `asinf` already, do not multiply it by `M_PI` or anything else. Its answer is in radians.
        ja: まだ極域に点が集まっています。緯度には、ランダムな高さを `asinf` に渡した結果を、そのまま使います。すでに `asinf` を使っているなら、`M_PI` などを掛けていないか確かめてください。結果は初めからラジアンです。
    - code: |
        void sample_sphere(float* x, float* y, float* z) {
          float latitude = 2 * uniform() - 1;
          float longitude = 2 * M_PI * uniform();
          *x = cosf(latitude) * cosf(longitude);
          *y = sinf(latitude);
          *z = cosf(latitude) * sinf(longitude);
        }
      why:
        en: Too few points reach the caps. It takes two steps. The height must run evenly all the way from −1 to 1, and then `asinf` must turn that height into the latitude. Is one of them missing?
        ja: 極域に届く点が足りません。必要な手順は 2 つです。まず高さを −1 から 1 までの全体から一様に選び、次にその高さを `asinf` で緯度に直します。どちらかが抜けていませんか。
    - code: |
        void sample_sphere(float* x, float* y, float* z) {
          float latitude = asinf(uniform());
          float longitude = 2 * M_PI * uniform();
          *x = cosf(latitude) * cosf(longitude);
          *y = sinf(latitude);
          *z = cosf(latitude) * sinf(longitude);
        }
      why:
        en: The top and bottom halves do not get equal shares. The height must run from −1 to 1, but `uniform()` alone runs from 0 to 1. Double it and subtract 1, and give all of that to `asinf`.
        ja: 上半分と下半分で、点の数が違います。高さは −1 から 1 まで必要ですが、`uniform()` のままでは 0 から 1 までです。2 倍して 1 を引き、その全体を `asinf` に渡します。
    - code: |
        void sample_sphere(float* x, float* y, float* z) {
          float latitude = asinf(2 * uniform() - 1);
          float longitude = M_PI * uniform();
          *x = cosf(latitude) * cosf(longitude);
          *y = sinf(latitude);
          *z = cosf(latitude) * sinf(longitude);
        }
      why:
        en: One side of the sphere gets more points than the other. The longitude must go once around, as `2 * M_PI * uniform()` does. Only the line for `latitude` needs to change.
        ja: 球の片側に点が寄っています。経度は、`2 * M_PI * uniform()` のように、ちょうど 1 周にわたる必要があります。書き換えるのは `latitude` の行だけです。
    - code: |
        void sample_sphere(float* x, float* y, float* z) {
          float latitude = asinf(2 * uniform() + 1);
          float longitude = 2 * M_PI * uniform();
          *x = cosf(latitude) * cosf(longitude);
          *y = sinf(latitude);
          *z = cosf(latitude) * sinf(longitude);
        }
      why:
        en: A calculation had no answer, which C calls NaN. `asinf` takes only a height from −1 to 1. Work out what is inside its brackets when `uniform()` gives 0, and when it gives 1.
        ja: 答えのない計算があり、結果が NaN（非数）になっています。`asinf` に渡せるのは、−1 から 1 までの高さだけです。`uniform()` が 0 のときと 1 のときに、かっこの中がいくつになるか計算してみましょう。
    - code: |
        void sample_sphere(float* x, float* y, float* z) {
          float latitude = asinf(2 * uniform() - 1);
          float longitude = 2 * M_PI * uniform();
          *x = cosf(latitude) * cosf(longitude);
          *y = latitude;
          *z = cosf(latitude) * sinf(longitude);
        }
      why:
        en: A point is not at distance 1 from the centre. The lines for `*x`, `*y` and `*z` were right at the start, so compare yours with those in the text. If you use a method of your own, divide all three by the distance.
        ja: 中心からの距離が 1 でない点があります。`*x`、`*y`、`*z` の 3 行は初めのままで正しいので、本文のコードと見比べてください。別の方法で書いているなら、3 つとも中心からの距離で割ります。
    - code: |
        void sample_sphere(float* x, float* y, float* z) {
          float u = uniform();
          float latitude = asinf(2 * u - 1);
          float longitude = 2 * M_PI * u;
          *x = cosf(latitude) * cosf(longitude);
          *y = sinf(latitude);
          *z = cosf(latitude) * sinf(longitude);
        }
      why:
        en: In C, `2u` does not mean 2 × u. If you wrote that, change it to `2 * uniform()`. To cover a surface, the latitude and the longitude each need their own call of `uniform()`, and each must be a `float`.
        ja: C の `2u` は、2 × u という意味ではありません。そう書いているなら、`2 * uniform()` に直します。球面全体に広げるには、緯度と経度のそれぞれで `uniform()` を呼び、どちらも `float` の変数に入れてください。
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
        en: Too few points lie toward the top, the bottom and all four sides. That happens if you pick points in a cube, which reaches further at its corners. Throw away those that are more than 1 from the centre first.
        ja: 上下、左右、前後のどの方向でも点が足りません。立方体の中から点を選ぶと、角の方向ほど奥行きがあるので、こうなります。先に、中心からの距離が 1 を超える点を捨ててください。
  hints:
    - en: Replace everything between `latitude =` and the `;`. The other lines stay as they are.
      ja: 書き換えるのは、`latitude =` から `;` までの間の全体です。ほかの行は、そのままにします。
    - en: arcsin is `asinf(…)`, and $u$ is `uniform()`. Do not multiply by `M_PI`, as the result is in radians already.
      ja: arcsin は `asinf(…)`、$u$ は `uniform()` です。結果は初めからラジアンなので、`M_PI` は掛けません。
    - en: The height is `2 * uniform() - 1`. Put that inside `asinf(…)`.
      ja: 高さは `2 * uniform() - 1` です。これを `asinf(…)` のかっこの中に入れます。
  solution:
    en: Slices that are equally thick have equal areas. So the height is picked uniformly, and `asinf` turns it into a latitude.
    ja: 同じ厚さの輪切りは面積も同じなので、高さを一様に選び、`asinf` で緯度に直します。

- id: fool
  kind: goal
  setup: method=polar&count=4000&controls=count,seed&figures=caps
  keep:
    - method
  frame: 0
  question:
    en: Fool the test. The method is polar, which is biased. Change “Points”, and “Seed” if you need to, until the verdict is “Passes as uniform”.
    ja: 検定をだましてみましょう。方式は、偏りのある極座標です。「点の数」と、必要なら「シード」も変えて、判定を「一様とみなせます」にしてください。
  conditions:
    - readout: pValue
      min: 0
      drawn: false
      unmet:
        en: With so few points the test gives no verdict at all. Raise “Points” to 160 or more.
        ja: 点が少なすぎて、判定が出ません。「点の数」を 160 以上にしてください。
    - readout: verdict
      is: uniform
      unmet:
        en: The test still catches the bias. Lower “Points”, so that it has less to go on, or try another “Seed”.
        ja: まだ偏りを見破られています。「点の数」を減らして手がかりを少なくするか、別の「シード」を試しましょう。
  answer: count=300&paused=1
  wrong: count=50
  hints:
    - en: Three heads in four tosses of a coin could be luck. 3,000 in 4,000 could not.
      ja: コインを 4 回投げて表が 3 回なら、偶然かもしれません。4,000 回で 3,000 回なら、偶然とは思えません。
    - en: Set “Points” to between 160 and 300, and try a few seeds.
      ja: 「点の数」を 160 から 300 の間にして、シードをいくつか試しましょう。
  solution:
    en: With 300 points and the seed 1, it passes. The method is as biased as ever, but with so few points the test cannot tell that from luck.
    ja: 点が 300 個でシードが 1 なら合格します。方式の偏りは何も変わっていません。点が少ないので、検定では偶然と見分けられないのです。

- id: kept
  kind: predict
  setup: method=shell&count=100000&rejects=on&yaw=25&pitch=25&controls=none&figures=slice
  watch: cube=1.5&until=120
  readout: acceptance
  within: 0.005
  question:
    en: The cube is made larger, to run from −1.5 to 1.5. The shell stays the same. What percentage of the tries is kept now?
    ja: 球殻はそのままで、立方体を −1.5 から 1.5 までに広げます。採用率は何 % になるでしょうか。
  slips:
    - answer: 0.237
      why:
        en: That is for the cube that just holds the shell. This one is larger, and the shell is the same.
        ja: それは球殻がちょうど収まる立方体の場合です。球殻はそのままで、立方体だけが大きくなっています。
    - answer: 0.747
      why:
        en: The cube's side is 3, not 1.5.
        ja: 立方体の 1 辺は 1.5 ではなく 3 です。
    - answer: 0.168
      why:
        en: That would be a cube with a volume of only 15. The volume is side × side × side, and from −1.5 to 1.5 each side is 3 long.
        ja: それは、立方体の体積が 15 の場合です。体積は 1 辺 × 1 辺 × 1 辺で、−1.5 から 1.5 までの 1 辺の長さは 3 です。
  hints:
    - en: Divide the shell's volume, which is still 2.52, by the new cube's volume.
      ja: 球殻の体積（2.52 のまま）を、新しい立方体の体積で割ります。
    - en: Each side is 3 long, so the cube's volume is 27. You can type the division itself as your answer.
      ja: 1 辺が 3 なので、立方体の体積は 27 です。割り算の式（÷ は /）をそのまま入力してもかまいません。
  solution:
    en: $2.52 \div 27 \approx 0.093$, or 9.3%. It now takes nearly 11 tries to get one point. The lab counts random tries, so its “tries kept” varies a little from this.
    ja: $2.52 \div 27 \approx 0.093$ で、9.3% です。点を 1 個得るのに、11 回近く試すことになります。ラボの「採用率」は乱数で試した結果なので、この値から少しずれます。

- id: thrifty
  kind: goal
  setup: method=shell&count=200000&controls=tolerance,cube&figures=slice&captions=colors
  keep:
    - method
    - count
  frame: 0
  question:
    en: Waste less. Change “Tolerance ±” and “Cube reaches ±” so that at least 45% of the tries are kept, and the verdict is still “Passes as uniform”.
    ja: 無駄を減らしましょう。「球殻の厚み ±」と「立方体の範囲 ±」を変えて、判定は「一様とみなせます」のまま、採用率を 45% 以上にしてください。
  conditions:
    - readout: acceptance
      min: 0.45
      unmet:
        en: Raise “Tolerance ±” for a thicker shell, and keep the cube no larger than the shell needs.
        ja: 「球殻の厚み ±」を上げて、球殻を厚くしましょう。立方体は、球殻がちょうど収まる大きさにします。
    - readout: verdict
      is: uniform
      unmet:
        en: That keeps enough, but the shell now sticks out of the cube, as “A slice of the cube” shows. Raise “Cube reaches ±” to 1 plus the tolerance.
        ja: 採用率は十分ですが、「立方体の断面」のとおり、球殻が立方体からはみ出しています。「立方体の範囲 ±」を、1 に「球殻の厚み ±」の値を足した値まで上げましょう。
  answer: tolerance=0.4&cube=1.4&paused=1
  wrong: tolerance=0.4
  hints:
    - en: A thick shell is as fair as a thin one, so long as all of it is inside the cube.
      ja: 立方体に収まってさえいれば、球殻は厚くても公平です。
    - en: Try a tolerance of 0.4. How far from the centre does the shell reach then? The cube must reach just as far.
      ja: 「球殻の厚み ±」を 0.4 にしてみましょう。球殻は中心からどこまで広がるでしょうか。立方体の範囲も、同じ値にします。
  solution:
    en: Thicken the shell, and grow the cube to fit it exactly. A tolerance of 0.4 in a cube of ±1.4 keeps 48%. Even a solid ball would keep only 52%.
    ja: 球殻を厚くし、立方体をちょうどそれに合わせます。厚み ±0.4 の球殻と ±1.4 の立方体なら、48% です。中身の詰まった球にしても、52% が上限です。

- id: choose
  kind: choose
  setup: view=look&method=fibonacci&versus=arcsin&count=300&controls=none&figures=none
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
        en: Normalised Gaussian numbers
        ja: 正規分布の乱数を正規化する
      why:
        en: These give just the same kind of scatter as arcsin, clumps and all.
        ja: arcsin とまったく同じ散らばり方で、かたまりもできます。
    - text:
        en: A normalised cube
        ja: 立方体の中の点を正規化する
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
