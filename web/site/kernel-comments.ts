// The kernels' comments in Japanese, for the listings in lessons. Any other stays in English.

export const japaneseComments = new Map([
  // Motion
  [
    "0 degrees is right and 90 is down, because y grows downward.",
    "y は下向きに増えるので、0 度が右、90 度が下。",
  ],
  [
    "In 24.8: 24 bits of sign and whole part, then 8 of fraction.",
    "24.8 では、符号と整数部が 24 ビット、小数部が 8 ビット。",
  ],
  ["In 24.8, bits is 8 and 1 << bits is 256.", "24.8 では、bits は 8、1 << bits は 256。"],
  [
    "A shift goes toward minus infinity, unlike /.",
    "/ と違い、シフトは負の無限大の方向へ切り捨てる。",
  ],
  ["In 24.8 the half is 0x80. Halves go up.", "24.8 の 0.5 は 0x80。ちょうど半分は切り上げる。"],
  ["Cheap, but a loses its fraction.", "軽いが、a の小数部が失われる。"],
  ["b must not be 0. The result is cut toward zero.", "b は 0 以外。結果は 0 の方向へ切り捨てる。"],
  ["Puts the ball back outside, heading away.", "ボールを壁の外へ戻し、壁から離れる向きにする。"],
  [
    "A zone is two pixels wide, and the middle one three.",
    "区画の幅は 2 ピクセル。中央だけ 3 ピクセル。",
  ],
  [
    "Each zone leans 7.5 degrees further from straight up.",
    "区画が 1 つ外になるごとに、真上から 7.5 度傾く。",
  ],
  ["the cosine", "コサイン"],
  [
    "A mistake: it flips even a ball that is leaving.",
    "誤り：壁から離れていくボールまで反転させる。",
  ],
  [
    "Enough that no piece is longer than the ball, 4 pixels.",
    "1 回の移動がボールの幅（4 ピクセル）以下になる分割数。",
  ],
  [
    "The pieces add up to the velocity exactly.",
    "分割した移動量の合計は、速度にぴったり一致する。",
  ],
  [
    "The position is q + r / b, with 0 <= r < b. Each step adds a / b.",
    "位置は q + r / b（0 <= r < b）。1 歩で a / b 進む。",
  ],
  ["carry", "繰り上げ"],
  ["borrow, when a is negative", "繰り下げ（a が負のとき）"],
  [
    "Right only for 0 <= a < b. Start r at b >> 1 to round.",
    "0 <= a < b 専用。r を b >> 1 から始めると四捨五入。",
  ],
  [
    "The pixel i steps along the long side and q along the short side.",
    "長い辺に沿って i 歩、短い辺に沿って q 歩のピクセル。",
  ],
  [
    "Right for every line. Start r at b >> 1 to round.",
    "どの線にも使える。r を b >> 1 から始めると四捨五入。",
  ],

  // Controllers
  ["Wrong: Up is the number 1, not a flag.", "誤り：Up はただの数値 1 で、フラグではない。"],
  ["Full tilt is reached at the outer radius.", "外側の半径まで倒すと、入力が最大になる。"],
  ["Called once for each axis.", "軸ごとに 1 回ずつ呼ぶ。"],
  [
    "One axis at its largest, the other at its smallest.",
    "一方の軸が最大で、もう一方が最小のとき。",
  ],
  [
    "Along a round gate, x = radius * cos(angle).",
    "円形のゲートの上では、x = radius * cos(angle)。",
  ],
  ["Marth's", "マルスの値"],
  ["`angle` is the one after bending.", "angle は、ベクトル変更をしたあとの角度。"],
  ["within 25 degrees of vertical", "垂直から 25 度以内"],

  // Sampling
  ["At radius r, and v of the way round.", "半径 r で、v 周だけ回った位置。"],
  ["Biased: it crowds the centre.", "偏りあり：中心に集まる。"],
  [
    "Tries one point of the square. False means try again.",
    "正方形の中の 1 点を試す。false ならやり直す。",
  ],
  ["this latitude's radius", "この緯度の円の半径"],
  ["Biased: it crowds the poles.", "偏りあり：極に集まる。"],
  ["False means try again.", "false ならやり直す。"],
  ["Biased: it crowds the cube's corners.", "偏りあり：立方体の角の方向に集まる。"],
  [
    "One number from the bell curve, by Box and Muller's method.",
    "ボックス＝ミュラー法で、正規分布の乱数を 1 つ作る。",
  ],
  [
    "0.618 of a turn, in fixed point. Whole turns wrap away.",
    "固定小数点の 0.618 周。整数部はあふれて消える。",
  ],
]);

export function withJapaneseComments(source: string): string {
  return source.replace(/(?<=\/\/ ).*/g, (comment) => japaneseComments.get(comment) ?? comment);
}
