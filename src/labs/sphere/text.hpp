#pragma once

#include "engine/text.hpp"

namespace subpixel::sphere::text {

constexpr Text beyond_60{"beyond ±60° latitude", "緯度 ±60° より極側"};
constexpr Text the_rest{"the rest", "それ以外"};

constexpr Text caps{"Beyond ±60° latitude", "緯度 ±60° より極側の割合"};
constexpr Text of_points{"of the points", "点"};
constexpr Text of_area{"of the area", "面積"};
constexpr Text tries_kept{"tries kept", "採用率"};
constexpr Text even{"Passes as uniform", "一様とみなせます"};
constexpr Text uneven{"Not uniform", "一様ではありません"};
constexpr Text too_few{"Too few points to judge", "点が少なく、判定できません"};

constexpr Text bands{"12 bands of equal area", "面積の等しい 12 の帯"};
constexpr Text south{"south", "南"};
constexpr Text north{"north", "北"};
constexpr Text map{"Equal-area map", "正積図法の地図"};

} // namespace subpixel::sphere::text
