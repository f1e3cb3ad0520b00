- id: latitude
  term: { en: latitude and longitude, ja: 緯度と経度 }
  reading: いどとけいど
  section: polar
  meaning:
    en: The two angles that name a place on a sphere. Latitude is up from the equator, and longitude is around it.
    ja: 球面上の場所を表す 2 つの角度です。緯度は赤道から上下に、経度は赤道に沿って測ります。

- id: cap
  term: { en: cap, ja: 極域 }
  reading: きょくいき
  section: caps
  meaning:
    en: The part of a sphere beyond 60° north or south. The two have 13.4% of its area.
    ja: 球面のうち、北緯または南緯 60° より極側の部分です。2 つで面積の 13.4% になります。

- id: density
  term: { en: density, ja: 密度 }
  reading: みつど
  section: waste
  meaning:
    en: "How crowded a place is: the number of points for each unit of area."
    ja: 点の混み具合、つまり単位面積あたりの点の数です。

- id: normalise
  term: { en: normalising, ja: 正規化 }
  also: [normalize, normalizing, unit vector]
  reading: せいきか
  section: shell
  meaning:
    en: Dividing x, y and z by the distance from the centre. The direction stays, and the distance becomes 1.
    ja: x、y、z を中心からの距離で割ることです。向きはそのままで、距離が 1 になります。

- id: equal-area
  term: { en: equal-area map, ja: 正積図法 }
  reading: せいせきずほう
  section: proof
  meaning:
    en: A flat map on which equal areas of the sphere stay equal.
    ja: 面積の比を保ったまま、球面を平面に広げる描き方です。

- id: nan
  term: NaN
  section: proof
  meaning:
    en: "“Not a number”: the `float` that C gives when a calculation has no answer."
    ja: 「数ではない」という意味です。計算に答えがないとき、C はこの `float` の値を返します。

- id: seed
  term: { en: seed, ja: シード }
  section: verdict
  meaning:
    en: The number that a random sequence starts from. The same seed gives the same sequence.
    ja: 乱数の列の出発点になる数です。シードが同じなら、同じ列になります。

- id: chi-square
  term: { en: chi-square test, ja: カイ二乗検定 }
  reading: かいにじょうけんてい
  section: chi-square
  meaning:
    en: A test of whether counts are further from what was expected than chance would put them.
    ja: 個数と期待値のずれが、偶然では説明できないほど大きいかを調べる方法です。

- id: p-value
  term: { en: p-value, ja: p 値 }
  reading: p
  section: p-value
  meaning:
    en: How often a fair sampler would look at least this uneven.
    ja: 偏りのないサンプラーでも、これ以上のむらが出る確率です。

- id: gaussian
  term: { en: Gaussian number, ja: 正規分布の乱数 }
  also: [正規乱数]
  reading: せいきぶんぷのらんすう
  section: others
  meaning:
    en: A random number that follows the bell curve.
    ja: 釣り鐘形の正規分布に従う乱数です。

- id: fibonacci
  term: { en: Fibonacci lattice, ja: フィボナッチ格子 }
  reading: ふぃぼなっちこうし
  section: others
  meaning:
    en: Points that spiral up a sphere in equal steps of height. They are even, but not random.
    ja: 高さを等間隔に上げながら、球面にらせん状に並べた点です。均等ですが、ランダムではありません。

- id: bias
  term: { en: bias, ja: 偏り }
  reading: かたより
  section: verdict
  meaning:
    en: A sampler’s steady preference for some places. Unlike bad luck, it stays as the points grow in number.
    ja: サンプラーが特定の場所を選びやすいことです。偶然のむらと違い、点を増やしても消えません。

- id: arcsine
  term: { en: arcsine (arcsin), ja: アークサイン（arcsin） }
  also: [asin, asinf, 逆正弦]
  reading: あーくさいん
  section: arcsin
  meaning:
    en: The sine, backward. It turns a height from −1 to 1 into the angle that has that height.
    ja: サインの逆の関数です。−1 から 1 までの高さから、その高さになる角度を求めます。

- id: shell
  term: { en: shell, ja: 球殻 }
  reading: きゅうかく
  section: shell
  meaning:
    en: The layer between two spheres with one centre, like the peel of an orange.
    ja: 中心が同じ 2 つの球面にはさまれた、ミカンの皮のような層です。
