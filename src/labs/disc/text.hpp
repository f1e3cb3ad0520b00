#pragma once

#include "engine/text.hpp"

namespace subpixel::disc::text {

constexpr Text in_ring{"in the ring", "輪の中"};
constexpr Text rejected{"rejected", "捨てた点"};
constexpr Text circle{"r for this p", "p に対応する r"};
constexpr Text by_radius{"points by radius", "半径ごとの点の数"};

constexpr Text ring{"In the ring", "輪の中の割合"};
constexpr Text area{"area", "面積"};
constexpr Text inverse{"From p to r", "p から r へ"};
constexpr Text of_points{"points inside r", "r の内側の点"};
constexpr Text of_area{"area inside r", "r の内側の面積"};
constexpr Text inner{"Inside r = 1/2", "r = 1/2 の内側"};
constexpr Text tries_kept{"tries kept", "採用率"};

} // namespace subpixel::disc::text
