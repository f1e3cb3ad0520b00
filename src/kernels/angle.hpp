#pragma once

#include <numbers>

namespace subpixel {

using std::numbers::pi;

[[nodiscard]] constexpr double to_radians(double degrees) {
  return degrees * pi / 180;
}

[[nodiscard]] constexpr double to_degrees(double radians) {
  return radians * 180 / pi;
}

} // namespace subpixel
