#pragma once

namespace subpixel {

constexpr double pi = 3.141592653589793;

[[nodiscard]] constexpr double to_radians(double degrees) {
  return degrees * pi / 180;
}

[[nodiscard]] constexpr double to_degrees(double radians) {
  return radians * 180 / pi;
}

} // namespace subpixel
