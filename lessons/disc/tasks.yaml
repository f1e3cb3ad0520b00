- id: area
  kind: predict
  setup: count=20000&controls=none&figures=none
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
    - en: Take the inner circle's area away from the outer one's. Each circle has $r^2$ of the disc.
      ja: 外側の円の割合から、内側の円の割合を引きます。円の面積の割合は $r^2$ です。
    - en: Work out $0.9^2 - 0.7^2$.
      ja: $0.9^2 - 0.7^2$ を計算します。
  solution:
    en: $0.9^2 - 0.7^2 = 0.81 - 0.49 = 0.32$, or 32%. The naive sampler gives it only 20% of the points.
    ja: $0.9^2 - 0.7^2 = 0.81 - 0.49 = 0.32$ で、32% です。素朴な方法では、点の 20% しか入りません。

- id: fair
  kind: goal
  setup: method=naive&enlarge=on&count=200000&ring=0.2&width=0.1&controls=ring&figures=ring
  keep:
    - method
    - count
    - width
  frame: 0
  question:
    en: Move “Ring’s radius” until the ring gets the same share of the points as of the area.
    ja: 輪に入る点の割合が、輪の面積の割合と同じになるように、「輪の半径」を動かしてください。
  conditions:
    - readout: crowding
      max: 1.07
      unmet:
        en: Here the ring has too many points for its area. Raise “Ring’s radius”.
        ja: ここでは、面積の割に点が多すぎます。「輪の半径」を大きくしましょう。
    - readout: crowding
      min: 0.93
      unmet:
        en: Here the ring has too few points for its area. Lower “Ring’s radius”.
        ja: ここでは、面積の割に点が足りません。「輪の半径」を小さくしましょう。
  answer: ring=0.5&paused=1
  wrong: ring=0.71
  hints:
    - en: Make the two bars of “In the ring” equally long. One divided by the other is then 1.
      ja: 「輪の中の割合」の 2 本の棒を、同じ長さにします。そのとき、2 つの割合の比は 1 です。
    - en: The ring always gets 10% of the points. Look for 10% of the area, about halfway out.
      ja: 輪には、いつも点の 10% が入ります。面積が 10% になる場所を、中心と縁の中間あたりで探しましょう。
  solution:
    en: At 0.5, the ring has $0.55^2 - 0.45^2 = 0.1$ of the area, and 10% of the points. Every ring further in is too crowded, and every ring further out is too empty.
    ja: 半径 0.5 では、輪の面積の割合は $0.55^2 - 0.45^2 = 0.1$ で、点の割合も 10% です。それより内側の輪は点が多すぎ、外側の輪は少なすぎます。

- id: radius
  kind: predict
  setup: method=sqrt&count=4000&controls=none&figures=none
  watch: p=0.09&until=150&figures=inverse
  readout: r
  within: 0.005
  question:
    en: The square root sampler gets the random number $p = 0.09$. At which radius does it put the point?
    ja: 平方根を使う方法で、乱数が $p = 0.09$ でした。点の半径はいくつになるでしょうか。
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
    - en: Which number, times itself, makes 0.09?
      ja: 2 乗すると 0.09 になる数は、いくつでしょうか。
  solution:
    en: $\sqrt{0.09} = 0.3$. The square root moves every point outward, and small values by the largest factor.
    ja: $\sqrt{0.09} = 0.3$ です。平方根をとると、どの点も外側へ動きます。小さい値ほど、大きな倍率で動きます。

- id: ball
  kind: choose
  setup: method=sqrt&controls=none&figures=none
  question:
    en: Now fill a solid _ball_ of radius 1 evenly. The share of its volume inside a radius $r$ is $r^3$. Which radius should the random number $p$ give?
    ja: 今度は、半径 1 の**球の内部**に点を均等に散らばらせます。半径 $r$ の内側の体積の割合は $r^3$ です。乱数 $p$ から、半径をどう決めればよいでしょうか。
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
        en: The cube root is cubing backward.
        ja: 立方根は、3 乗の逆の計算です。
    - text:
        en: The cube, $r = p^3$
        ja: 3 乗（$r = p^3$）
      why:
        en: That goes forward, from a radius to its share. The sampler must go backward.
        ja: 3 乗は、半径から割合を求める計算です。サンプラーに必要なのは、その逆です。
  hints:
    - en: For the disc, $p = r^2$ backward was $r = \sqrt{p}$. What is $p = r^3$ backward?
      ja: 円板では、$p = r^2$ を逆に解いて $r = \sqrt{p}$ としました。$p = r^3$ を逆に解くと、どうなるでしょうか。
  solution:
    en: The CDF is $p = r^3$, so $r = \sqrt[3]{p}$.
    ja: 累積分布関数は $p = r^3$ なので、$r = \sqrt[3]{p}$ です。

- id: kept
  kind: predict
  setup: method=rejection&enlarge=on&count=300&p=1&controls=none&figures=none
  watch: count=100000&paused=1
  readout: acceptance
  within: 0.007
  question:
    en: The disc has a radius of 1, and the square runs from −1 to 1. What percentage of the tries land in the disc, and are kept?
    ja: 円板の半径は 1 で、正方形は −1 から 1 までです。選んだ点のうち、円板に入って採用されるのは何 % でしょうか。
  slips:
    - answer: 0.215
      why:
        en: That share is thrown away.
        ja: それは、捨てられるほうの割合です。
  hints:
    - en: Divide the disc's area by the square's.
      ja: 円板の面積を、正方形の面積で割ります。
    - en: The disc's area is $\pi$, about 3.14. The square's is $2 \times 2$.
      ja: 円板の面積は $\pi$（約 3.14）、正方形の面積は $2 \times 2$ です。
  solution:
    en: $\pi / 4 = 78.5$%. A point takes 1.27 tries on average.
    ja: $\pi / 4 = 78.5$% です。点 1 個あたり、平均 1.27 回の試行が必要です。

- id: write-sampler
  kind: write
  exercise: disc
  setup: method=sqrt&count=4000&controls=none&figures=none
  question:
    en: This function picks a point in a square. Change it so that it stores a point of the disc in `*x` and `*y`, with every place in the disc equally likely.
    ja: この関数は、正方形の中の点を選んでいます。円板の中のどこも同じ確率になるように点を選び、`*x` と `*y` に入れるように書き換えてください。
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
        en: The centre is crowded. The outer rings are larger, so they need more of the points. The radius must be the square root of one random number, and nothing more.
        ja: 中心に点が集まっています。外側の輪ほど広いので、より多くの点が必要です。半径には、乱数 1 つの平方根をそのまま使います。
    - code: |
        void sample_disc(float* x, float* y) {
          float r = sqrtf(sqrtf(uniform()));
          float angle = 2 * M_PI * uniform();
          *x = r * cosf(angle);
          *y = r * sinf(angle);
        }
      why:
        en: The centre has too few points. If you use a radius, take one square root of one random number, and use that same `r` for x and y. If you use the square, try again after a miss, and do not move the point.
        ja: 中心の近くの点が足りません。半径から求めているなら、乱数 1 つの平方根を 1 回だけとり、同じ `r` を x と y の両方に使います。正方形から選んでいるなら、外れた点は動かさずに、選び直してください。
    - code: |
        void sample_disc(float* x, float* y) {
          *x = 2 * uniform() - 1;
          *y = 2 * uniform() - 1;
        }
      why:
        en: Some points are outside the disc. If they come from a square, try again until one is inside. If they come from a radius and an angle, the radius must be at most 1, and x and y need `cosf` and `sinf` of the _same_ angle.
        ja: 円板の外に出る点があります。正方形から選んでいるなら、円板に入るまで選び直してください。半径と角度から求めているなら、半径は 1 以下にし、x と y には**同じ**角度の `cosf` と `sinf` を使います。
    - code: |
        void sample_disc(float* x, float* y) {
          *x = uniform() - 0.5f;
          *y = uniform() - 0.5f;
        }
      why:
        en: The points do not reach the rim. The disc has a radius of 1, so a radius must run all the way to 1, and a square from −1 to 1.
        ja: 点が円板の縁まで届いていません。円板の半径は 1 です。半径から求めるなら 1 まで、正方形から選ぶなら −1 から 1 までの範囲が必要です。
    - code: |
        void sample_disc(float* x, float* y) {
          float r = sqrtf(uniform());
          float angle = M_PI * uniform();
          *x = r * cosf(angle);
          *y = r * sinf(angle);
        }
      why:
        en: One half of the disc has too few points. If they come from an angle, it must cover exactly one turn, 2π. If they come from the square, x and y must run from −1 to 1, and a point that misses must be tried again.
        ja: 円板の半分に点が足りません。角度から求めているなら、角度はちょうど 1 周（2π）にわたる必要があります。正方形から選んでいるなら、x と y は −1 から 1 までにわたり、外れた点は選び直す必要があります。
    - code: |
        void sample_disc(float* x, float* y) {
          float u = uniform();
          float r = sqrtf(u);
          float angle = 2 * M_PI * u;
          *x = r * cosf(angle);
          *y = r * sinf(angle);
        }
      why:
        en: To fill an area, two numbers must vary separately, such as the radius and the angle. Give each its own call of `uniform()`, keep both in a `float`, and use `cosf` for x and `sinf` for y.
        ja: 面を埋めるには、半径と角度のような 2 つの数が、別々に変わる必要があります。それぞれで `uniform()` を呼んで `float` の変数に入れ、x には `cosf`、y には `sinf` を使ってください。
    - code: |
        void sample_disc(float* x, float* y) {
          float r = sqrtf(2 * uniform() - 1);
          float angle = 2 * M_PI * uniform();
          *x = r * cosf(angle);
          *y = r * sinf(angle);
        }
      why:
        en: A calculation had no answer, which C calls NaN, “not a number”. Check that `sqrtf` is never given a number below 0.
        ja: 答えのない計算があり、結果が NaN（非数）になっています。`sqrtf` に負の数を渡していないか確かめてください。
  hints:
    - en: Make two `float` variables first, a radius `r` and an `angle`. Each needs its own call of `uniform()`.
      ja: まず、半径 `r` と角度 `angle` の 2 つの `float` の変数を作ります。`uniform()` は、それぞれで 1 回ずつ呼びます。
    - en: The radius is `sqrtf(uniform())`, and the angle is `2 * M_PI * uniform()`.
      ja: 半径は `sqrtf(uniform())`、角度は `2 * M_PI * uniform()` です。
    - en: Then `*x = r * cosf(angle);`. The line for `*y` is the same, with `sinf`.
      ja: 続けて `*x = r * cosf(angle);` と書きます。`*y` の行も同じ形で、`sinf` を使います。
  solution:
    en: The square root spreads the radius by area. Drawing from the square and trying again on a miss passes just as well.
    ja: 平方根をとると、どの輪にも面積に比例した数の点が入ります。正方形から選び、外れたら選び直す方法でも同じように合格します。
