#pragma once

#include "engine/text.hpp"

namespace subpixel::line::text {

constexpr Text drawn{"drawn", "描いた点"};
constexpr Text misplaced{"misplaced ×{0}", "ずれた点 ×{0}"};
constexpr Text true_line{"true line", "本当の直線"};

constexpr Text variables{"Variables", "変数"};
constexpr Text this_pixel{"This pixel", "いまのピクセル"};
constexpr Text carry{"{0} ≥ {1}, so carry", "{0} ≥ {1} なので繰り上げ"};
constexpr Text no_carry{"{0} < {1}, no carry", "{0} < {1} なのでそのまま"};
constexpr Text finished{"The line is finished.", "線を引き終えました。"};
constexpr Text missed_end{"It stops short of the end.", "終点に届きませんでした。"};
constexpr Text nothing_drawn{"The loop never runs.", "ループが一度も回りません。"};

constexpr Text magnifier{"Magnifier", "拡大図"};
constexpr Text remainder{"r at each step", "各ステップの r"};
constexpr Text offset{"Off the true line, px", "直線からのずれ（px）"};

} // namespace subpixel::line::text
