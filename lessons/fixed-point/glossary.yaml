- id: fixed
  term: { en: fixed point (24.8), ja: 固定小数点（24.8） }
  reading: こていしょうすうてん
  section: counting
  meaning:
    en: An integer that counts fractions of one fixed size. In 24.8, 24 bits are the whole part and 8 count 256ths.
    ja: 決まった大きさの分数がいくつあるかを、整数で数える方法です。24.8 では 24 ビットが整数部で、8 ビットが 1/256 を数えます。

- id: float
  term: { en: floating point, ja: 浮動小数点 }
  reading: ふどうしょうすうてん
  section: float
  meaning:
    en: The form of C’s `float`. Its mantissa holds the digits, and its exponent says where the point is, so its steps grow with the number.
    ja: C の `float` の形式です。仮数部が数字の並びを、指数部が小数点の位置を表すので、数が大きいほど刻みが粗くなります。

- id: raw
  term: { en: raw value, ja: 生の値 }
  reading: なまのあたい
  section: counting
  meaning:
    en: The `int` that is really stored for a fixed-point number. In 24.8 it is 256 times the number.
    ja: 固定小数点の数として実際に格納されている `int` です。24.8 では、表す数の 256 倍になります。

- id: bit
  term: { en: bit, ja: ビット }
  also: [binary, 2 進数]
  section: binary
  meaning:
    en: One of the 0s and 1s in which a computer keeps a number. Each is worth twice as much as the one on its right.
    ja: コンピューターが数を記憶するときの、0 か 1 の 1 桁です。各ビットの重みは、右隣のビットの 2 倍です。

- id: hexadecimal
  term: { en: hexadecimal, ja: 16 進数 }
  also: [hex]
  reading: じゅうろくしんすう
  section: write
  meaning:
    en: Base 16, which C marks with `0x`. Its digits are 0 to 9 and then A to F, so `0x80` is 128 and `0xFF` is 255.
    ja: 16 ごとに桁が上がる数の書き方で、C では先頭に `0x` を付けます。0 から 9 と A から F を使い、`0x80` は 128、`0xFF` は 255 です。

- id: cast
  term: { en: cast, ja: キャスト }
  section: wide
  meaning:
    en: A type in brackets, as in `(int64_t)a`. It converts the value after it to that type.
    ja: "`(int64_t)a` のように、値の前に型名をかっこで囲んで書き、その型に変換することです。"

- id: shift
  term: { en: shift, ja: シフト }
  section: shifts
  meaning:
    en: Moving all of an integer’s bits. `<< 8` multiplies by 256, and `>> 8` divides by 256 and rounds down.
    ja: 整数のビットをまとめてずらす演算です。`<< 8` は 256 倍、`>> 8` は 256 で割って切り下げます。

- id: truncate
  term: { en: truncating, ja: 切り捨て }
  reading: きりすて
  section: rounding
  meaning:
    en: Dropping the fraction, as C’s `/` does, so −0.75 becomes 0.
    ja: C の `/` のように、小数部を捨てることです。−0.75 は 0 になります。

- id: round-down
  term: { en: rounding down, ja: 切り下げ }
  reading: きりさげ
  section: rounding
  meaning:
    en: Going to the whole number below, as a right shift does, so −0.75 becomes −1.
    ja: 右シフトのように、小さいほうの整数にすることです。−0.75 は −1 になります。

- id: round
  term: { en: rounding, ja: 丸め }
  also: [四捨五入]
  reading: まるめ
  section: rounding
  meaning:
    en: Going to the nearest whole number, by adding a half and then rounding down.
    ja: いちばん近い整数にすることです。0.5 を足してから切り下げます。

- id: wide
  term: { en: wide multiply, ja: 64 ビット版の掛け算 }
  reading: ろくじゅうよんびっとばん
  section: wide
  meaning:
    en: Multiplying two raw values in 64 bits, and only then shifting the product back.
    ja: 2 つの生の値を 64 ビットで掛けてから、積をシフトして戻す方法です。

- id: overflow
  term: { en: overflow, ja: オーバーフロー }
  also: [wraparound, two’s complement, 桁あふれ, 2 の補数]
  section: overflow
  meaning:
    en: A result that is too large for its type. On a GBA it loses its top bits and wraps round. For signed types, C promises nothing.
    ja: 結果が型の範囲に収まらないことです。GBA では上位のビットが失われ、反対側の端に回り込みます。符号付きの型では、C は結果を保証しません。
