// A set of points on the sphere, and how to draw one from a seed.
#pragma once

#include <cstdint>
#include <vector>

#include "kernels/sphere.hpp"

namespace subpixel::sphere {

enum class Method : uint8_t { shell, polar, arcsin };

struct Recipe {
  Method method = Method::shell;
  int count = 0;
  uint32_t seed = 0;
  float cube = 0; // half the side of the shell method's cube

  bool operator==(const Recipe&) const = default;
};

struct Cloud {
  std::vector<Point3> points;
  int tries = 0; // more than the points, where some were rejected
};

// A larger count keeps the points of a smaller one. The cloud's memory is used again.
void sample(const Recipe& recipe, Cloud& cloud);

// Beyond 60° of latitude, north or south.
[[nodiscard]] bool is_in_cap(const Point3& point);

// The caps' share of the sphere's area, 1 − sin 60°.
[[nodiscard]] double cap_area_share();

// A place on a map that keeps areas true. Both run from 0 to 1, and `north` is 1 at the pole.
struct MapPlace {
  float east;
  float north;
};

[[nodiscard]] MapPlace on_equal_area_map(const Point3& point);

} // namespace subpixel::sphere
