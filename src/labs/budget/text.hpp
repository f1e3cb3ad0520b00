#pragma once

#include <array>

#include "engine/text.hpp"

namespace subpixel::budget::text {

constexpr Text rate{"{0} of a frame, {1} fps", "1 フレームの {0}、{1} fps"};

constexpr Text spending{"Cycles, in mGBA", "サイクル（mGBA）"};
constexpr Text a_ball{"a ball", "1 個"};
constexpr Text all{"all", "全部"};
constexpr auto parts = std::to_array<Text>({{"move", "移動"}, {"round", "丸め"}, {"draw", "描画"}});
constexpr Text total{"total", "合計"};
constexpr Text a_frame{"one frame", "1 フレーム"};

constexpr Text ball_costs{"Cycles for one ball", "ボール 1 個のサイクル数"};
constexpr Text operations{"Cycles per operation", "演算 1 回のサイクル数"};

constexpr Text cycles{"cycles, in mGBA", "サイクル（mGBA）"};
constexpr Text length{"length", "長さ"};
constexpr Text this_line{"This line", "この長さの線"};
constexpr Text lead{"DDA’s lead on 24.8, in cycles", "DDA のリード（サイクル）"};
constexpr Text ahead{"{0} is ahead by {1}", "{0} が {1} だけリード"};

} // namespace subpixel::budget::text
