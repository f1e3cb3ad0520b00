#pragma once

#include "engine/text.hpp"

namespace subpixel::motion::text {

constexpr Text ball_in{"ball in {0}", "{0} のボール"};
constexpr Text exact_path{"exact path", "正確な軌道"};

constexpr Text variables{"Variables", "変数"};
constexpr Text velocity{"velocity", "速度"};
constexpr Text position{"position", "位置"};
constexpr Text exact{"exact", "正確な値"};
constexpr Text pixel{"pixel", "ピクセル"};
constexpr Text raw{"raw int", "int の中身"};
constexpr Text q_and_r{"q + r/B"};

constexpr Text velocities{"Velocities in reach", "選べる速度"};
constexpr Text speed{"speed", "速さ"};
constexpr Text heading{"heading", "向き"};

constexpr Text error_over_time{"Error, in pixels", "ずれ（ピクセル）"};
constexpr Text no_error{"none", "なし"};

} // namespace subpixel::motion::text
