#include "labs/sphere/cloud.hpp"

#include <cmath>
#include <numbers>

#include "kernels/random.hpp"

namespace subpixel::sphere {
namespace {

constexpr double sin_60_degrees = std::numbers::sqrt3 / 2;

} // namespace

void sample(const Recipe& recipe, Cloud& cloud) {
  const auto count = static_cast<size_t>(recipe.count);
  cloud.points.clear();
  cloud.points.reserve(count);

  // Each try has three numbers of its own, so the methods can be compared point for point.
  for (cloud.tries = 0; cloud.points.size() < count; cloud.tries++) {
    const uint32_t first = 3 * static_cast<uint32_t>(cloud.tries);
    const float u = random_uniform(recipe.seed, first);
    const float v = random_uniform(recipe.seed, first + 1);
    Point3 point{};
    if (recipe.method == Method::polar) {
      point = sample_polar(u, v);
    } else if (recipe.method == Method::arcsin) {
      point = sample_arcsin(u, v);
    } else if (!sample_shell(u, v, random_uniform(recipe.seed, first + 2), recipe.cube, point)) {
      continue;
    }
    cloud.points.push_back(point);
  }
}

bool is_in_cap(const Point3& point) {
  return std::abs(point.y) > sin_60_degrees;
}

double cap_area_share() {
  return 1 - sin_60_degrees;
}

MapPlace on_equal_area_map(const Point3& point) {
  const float turns = std::atan2(point.z, point.x) / (2 * std::numbers::pi_v<float>);
  return {.east = turns < 0 ? turns + 1 : turns, .north = (point.y + 1) / 2};
}

} // namespace subpixel::sphere
