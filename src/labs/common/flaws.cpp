#include "labs/common/flaws.hpp"

#include "kernels/random.hpp"

namespace subpixel {

Point Flaws::error(int n) const {
  constexpr uint32_t seed = 7;
  const double u = random_uniform(seed, 2 * static_cast<uint32_t>(n));
  const double v = random_uniform(seed, 2 * static_cast<uint32_t>(n) + 1);
  return Point{0.8, 0.6} * drift + Point::polar(2 * pi * v, noise * std::sqrt(u));
}

double off_axis(double angle) {
  return std::abs(std::remainder(angle, pi / 2));
}

double octagon_reach(double angle, double side, double diagonal) {
  const Point way = Point::polar(off_axis(angle), 1);
  return side * diagonal / (diagonal * way.x + (side - diagonal) * way.y);
}

} // namespace subpixel
