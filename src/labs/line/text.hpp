#pragma once

#include "engine/text.hpp"

namespace subpixel::line::text {

constexpr Text drawn{"{0} cycles in mGBA", "{0} サイクル（mGBA）"};
constexpr Text misplaced{"misplaced ×{0}", "ずれたピクセル ×{0}"};
constexpr Text true_line{"true line", "本当の直線"};

constexpr Text variables{"Variables", "変数"};
constexpr Text source{"The running code", "実行中のコード"};
constexpr Text comparison{"Misplaced pixels", "ずれたピクセル"};
constexpr Text finished{"The line is finished.", "線を引き終えました。"};
constexpr Text missed_end{"It stops short of the end.", "終点に届きませんでした。"};
constexpr Text nothing_drawn{"The loop never runs.", "ループが一度も回りません。"};

constexpr Text remainder{"r at each step", "各ステップの r"};
constexpr Text offset{"Off the true line, px", "直線からのずれ（px）"};

} // namespace subpixel::line::text
