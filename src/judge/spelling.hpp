// How a case and its results are put into words.
#pragma once

#include "judge/observation.hpp"

namespace subpixel::judge {

// Such as "RGB15(31, 0, 0)", or in hex if that is the exercise's `numbers`.
[[nodiscard]] std::string color_text(const Exercise& exercise, int color);

// One value, as suits its type and the exercise's `numbers`.
[[nodiscard]] std::string spelled(const Exercise& exercise, const vm::Leaf& leaf);

// Such as "{x: 3, y: -1}". A long one is cut short.
[[nodiscard]] std::string spelled(const Exercise& exercise, const vm::Reading& reading);

// Such as "wrap_x(x = -1, width = 240)".
[[nodiscard]] std::string call_text(const Exercise& exercise, const Variables& before);

inline constexpr size_t most_spelled = 24;

} // namespace subpixel::judge
