- id: area
  kind: predict
  setup: count=20000
  watch: ring=0.8&width=0.2&paused=1&reveal=ring
  readout: ringArea
  within: 0.005
  question:
    en: A ring runs from $r = 0.7$ to $r = 0.9$. What share of the disc's area does it have? Give a percentage, such as 15%.
    ja: $r = 0.7$ から $r = 0.9$ までの輪は、円板の面積の何 % を占めるでしょうか。
  slips:
    - answer: 0.2
      why:
        en: That is its share of the radius, and of the naive points. Areas go with the square.
        ja: それは半径の割合で、素朴な方法での点の割合でもあります。面積は半径の 2 乗に比例します。
    - answer: 0.04
      why:
        en: That squares the width. Square each radius, and then subtract.
        ja: それは幅の 2 乗です。それぞれの半径を 2 乗してから引きます。
  hints:
    - en: Take the inner circle's area away from the outer one's. The π cancels.
      ja: 外側の円の面積から、内側の円の面積を引きます。π は約分できます。
  solution:
    en: $0.9^2 - 0.7^2 = 0.81 - 0.49 = 0.32$, or 32%. The naive sampler gives it only 20% of the points.
    ja: $0.9^2 - 0.7^2 = 0.81 - 0.49 = 0.32$ で、32% です。素朴な方法では、点の 20% しか入りません。

- id: fair
  kind: goal
  setup: method=naive&enlarge=on&count=200000&ring=0.2&width=0.1
  shows: [ringShare, ringArea]
  keep:
    - method
    - count
    - width
  frame: 0
  question:
    en: The naive sampler gives inner rings too many points, and outer ones too few. Move the ring to where it gets just its share.
    ja: 素朴な方法では、内側の輪には点が多すぎ、外側の輪には少なすぎます。面積にちょうど見合う数の点が入る位置に、輪を動かしてください。
  conditions:
    - readout: crowding
      max: 1.07
      unmet:
        en: Here the ring has more than its share of the points. Move it outward.
        ja: ここでは、面積の割に点が多すぎます。外側へ動かしましょう。
    - readout: crowding
      min: 0.93
      unmet:
        en: Here the ring has less than its share. Move it inward.
        ja: ここでは、面積の割に点が足りません。内側へ動かしましょう。
  answer: ring=0.5&paused=1
  wrong: ring=0.71
  hints:
    - en: A ring of width $w$ gets $w$ of the points, and has $2rw$ of the area.
      ja: 幅 $w$ の輪に入る点の割合は $w$ です。面積の割合は $2rw$ です。
  solution:
    en: $2rw = w$ at $r = 0.5$. At any other radius the density is $1 / (2r)$ times what it should be, which has no limit at the centre.
    ja: $2rw = w$ となるのは $r = 0.5$ です。ほかの半径では、密度はあるべき値の $1 / (2r)$ 倍になり、中心ではいくらでも大きくなります。

- id: radius
  kind: predict
  setup: method=sqrt&count=4000
  watch: p=0.09&until=150
  readout: r
  within: 0.005
  question:
    en: The square root sampler draws $p = 0.09$. At which radius does it put the point?
    ja: 平方根を使う方法で、$p = 0.09$ が出ました。点の半径はいくつになるでしょうか。
  slips:
    - answer: 0.09
      why:
        en: That is what the naive sampler does.
        ja: それは、素朴な方法の場合です。
    - answer: 0.0081
      why:
        en: That is $p^2$, which would crowd the centre even more. Solve $p = r^2$ for $r$.
        ja: それは $p^2$ で、ますます中心に集まってしまいます。$p = r^2$ を $r$ について解きます。
    - answer: 0.03
      why:
        en: "Check by squaring: $0.03^2$ is 0.0009."
        ja: 2 乗して確かめましょう。$0.03^2$ は 0.0009 です。
  hints:
    - en: Which circle has 9% of the area?
      ja: 面積が全体の 9% になる円を考えます。
  solution:
    en: $\sqrt{0.09} = 0.3$. The square root moves every point outward, and small values by the largest factor.
    ja: $\sqrt{0.09} = 0.3$ です。平方根をとると、どの点も外側へ動きます。小さい値ほど、大きな倍率で動きます。

- id: ball
  kind: choose
  setup: method=sqrt
  question:
    en: You want points spread evenly through a solid _ball_ of radius 1, and already have a fair direction. Which radius should you use?
    ja: 半径 1 の**球の内部**に、点を一様に散らばらせたいとします。方向は、すでに偏りなく選べているものとします。半径はどう選べばよいでしょうか。
  options:
    - text:
        en: The number itself, $r = p$
        ja: 乱数そのもの（$r = p$）
      why:
        en: Half of the points would be in an eighth of the volume.
        ja: 体積の 8 分の 1 に、点の半分が入ってしまいます。
    - text:
        en: The square root, $r = \sqrt{p}$
        ja: 平方根（$r = \sqrt{p}$）
      why:
        en: That suits an area. A volume grows faster than that.
        ja: それは面積の場合です。体積は、もっと速く増えます。
    - text:
        en: The cube root, $r = \sqrt[3]{p}$
        ja: 立方根（$r = \sqrt[3]{p}$）
      correct: true
      why:
        en: The share of the volume inside $r$ is $r^3$.
        ja: 半径 $r$ の内側の体積の割合は $r^3$ です。
    - text:
        en: The cube, $r = p^3$
        ja: 3 乗（$r = p^3$）
      why:
        en: That is the CDF itself. The sampler needs its inverse.
        ja: それは累積分布関数そのものです。必要なのは、その逆関数です。
  hints:
    - en: A ball's volume is $\frac{4}{3}\pi r^3$. What share of the whole is that?
      ja: 球の体積は $\frac{4}{3}\pi r^3$ です。全体に対する割合はいくつでしょうか。
  solution:
    en: The CDF is $p = r^3$, so $r = \sqrt[3]{p}$.
    ja: 累積分布関数は $p = r^3$ なので、$r = \sqrt[3]{p}$ です。

- id: kept
  kind: predict
  setup: method=rejection&enlarge=on&count=300
  watch: enlarge=off&count=100000&paused=1
  readout: acceptance
  within: 0.007
  question:
    en: What share of its tries does the rejection sampler keep, in the long run? Give a percentage.
    ja: 棄却法では、試行のうちどれだけが採用されるでしょうか。% で答えてください。
  slips:
    - answer: 0.215
      why:
        en: That share is thrown away.
        ja: それは、捨てられるほうの割合です。
  hints:
    - en: Divide the disc's area by the square's.
      ja: 円板の面積を、正方形の面積で割ります。
  solution:
    en: $\pi / 4 = 78.5$%. A point takes 1.27 tries on average.
    ja: $\pi / 4 = 78.5$% です。点 1 個あたり、平均 1.27 回の試行が必要です。

- id: write-sampler
  kind: write
  exercise: disc
  setup: method=sqrt&count=4000
  question:
    en: Write `sample_disc`, which stores one random point of the unit disc in `*x` and `*y`. `uniform()` is provided, and gives a new number from 0 up to 1 at each call. Any method passes if its points are spread evenly. Yours is the middle disc in the lab.
    ja: 半径 1 の円板の中から点をランダムに 1 つ選び、その座標を `*x` と `*y` に入れる `sample_disc` を書いてください。用意されている `uniform()` は、呼ぶたびに 0 以上 1 未満の新しい数を返します。点が一様に散らばれば、どんな方法でも正解です。この関数で作った点は、ラボの真ん中の円板に表示されます。
  given: |
    #include <math.h>

    float uniform(void);
  starter: |
    void sample_disc(float* x, float* y) {
      *x = uniform();
      *y = uniform();
    }
  answer: |
    void sample_disc(float* x, float* y) {
      float r = sqrtf(uniform());
      float angle = 2 * M_PI * uniform();
      *x = r * cosf(angle);
      *y = r * sinf(angle);
    }
  also:
    - |
      void sample_disc(float* x, float* y) {
        do {
          *x = 2 * uniform() - 1;
          *y = 2 * uniform() - 1;
        } while (*x * *x + *y * *y > 1);
      }
    - |
      void sample_disc(float* x, float* y) {
        float r = fmaxf(uniform(), uniform());
        float angle = 2 * M_PI * uniform();
        *x = r * cosf(angle);
        *y = r * sinf(angle);
      }
  slips:
    - code: |
        void sample_disc(float* x, float* y) {
          float r = uniform();
          float angle = 2 * M_PI * uniform();
          *x = r * cosf(angle);
          *y = r * sinf(angle);
        }
      why:
        en: The centre is crowded. An even radius gives every ring the same number of points, though the outer rings are larger.
        ja: 中心に点が集まっています。半径を一様に選ぶと、外側の輪のほうが広いのに、どの輪にも同じ数の点が入ります。
    - code: |
        void sample_disc(float* x, float* y) {
          *x = 2 * uniform() - 1;
          *y = 2 * uniform() - 1;
        }
      why:
        en: Some points are outside the disc. If they come from the square round it, try again whenever one misses. If they come from an angle, call `uniform()` for it once, and use that for both x and y.
        ja: 円板の外に出る点があります。外側の正方形から選んでいるなら、外れたときは選び直してください。角度から求めているなら、角度の `uniform()` は 1 回だけ呼び、x と y の両方に使います。
    - code: |
        void sample_disc(float* x, float* y) {
          float r = sqrtf(uniform());
          float angle = M_PI * uniform();
          *x = r * cosf(angle);
          *y = r * sinf(angle);
        }
      why:
        en: One half of the disc has too few points. If they come from an angle, it must be a `float` that covers exactly one turn, 2π. If they come from the square, x and y must run from −1 to 1, and a point that misses must be tried again.
        ja: 円板の半分に点が足りません。角度から求めているなら、角度は `float` で、ちょうど 1 周（2π）にわたる必要があります。正方形から選んでいるなら、x と y は −1 から 1 までにわたり、外れた点は選び直す必要があります。
    - code: |
        void sample_disc(float* x, float* y) {
          float u = uniform();
          *x = sqrtf(u) * cosf(2 * M_PI * u);
          *y = sqrtf(u) * sinf(2 * M_PI * u);
        }
      why:
        en: The shares look right, but the points make a pattern. If one random number sets both the radius and the angle, they all lie on a spiral.
        ja: 割合は合っていても、点が模様になっています。半径と角度に同じ乱数を使うと、点はすべて 1 本のらせんに乗ります。
  hints:
    - en: A share p of the area lies within the radius √p.
      ja: 半径 √p の円の面積は、全体の p 倍です。
    - en: "Call `uniform()` twice: once for p, and once for the angle, as a share of 2π."
      ja: "`uniform()` を 2 回呼びます。1 回目の値は p に使い、2 回目の値は 2π を掛けて角度にします。"
  solution:
    en: The square root spreads the radius by area. Drawing from the square and trying again on a miss passes just as well.
    ja: 平方根をとると、どの輪にも面積に比例した数の点が入ります。正方形から選び、外れたら選び直す方法でも同じように合格します。
