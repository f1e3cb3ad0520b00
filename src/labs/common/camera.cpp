#include "labs/common/camera.hpp"

#include <cmath>

#include "kernels/angle.hpp"

namespace subpixel {

Axes Axes::turned(double yaw, double pitch) {
  const auto cos_yaw = static_cast<float>(std::cos(to_radians(yaw)));
  const auto sin_yaw = static_cast<float>(std::sin(to_radians(yaw)));
  const auto cos_pitch = static_cast<float>(std::cos(to_radians(pitch)));
  const auto sin_pitch = static_cast<float>(std::sin(to_radians(pitch)));
  return {.right = {cos_yaw, 0, sin_yaw},
          .up = {sin_yaw * sin_pitch, cos_pitch, -cos_yaw * sin_pitch},
          .out = {-sin_yaw * cos_pitch, sin_pitch, cos_yaw * cos_pitch}};
}

} // namespace subpixel
