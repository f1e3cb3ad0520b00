#pragma once

#include "kernels/sphere.hpp"

namespace subpixel {

[[nodiscard]] constexpr float dot(const Point3& a, const Point3& b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

// Three directions at right angles.
struct Axes {
  Point3 right;
  Point3 up;
  Point3 out; // of the screen, toward the viewer

  // The world is turned `yaw` degrees about y, and its north then leans `pitch` toward the viewer.
  [[nodiscard]] static Axes turned(double yaw, double pitch);

  [[nodiscard]] Point3 seen(const Point3& point) const {
    return {dot(point, right), dot(point, up), dot(point, out)};
  }
};

} // namespace subpixel
