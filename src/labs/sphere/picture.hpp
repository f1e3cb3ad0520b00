// Draws a cloud on the GBA screen, seen from far away.
#pragma once

#include <span>

#include "engine/screen.hpp"
#include "kernels/sphere.hpp"

namespace subpixel::sphere {

struct Camera {
  double yaw = 0;   // degrees that the sphere is turned about its axis
  double pitch = 0; // degrees that the north pole leans toward the viewer
};

constexpr int sphere_radius = 74; // pixels

[[nodiscard]] Bgr555 ink_for(const Point3& point);

void draw_cloud(std::span<const Point3> points, const Camera& camera, Screen& screen);

} // namespace subpixel::sphere
