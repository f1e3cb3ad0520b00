#include "kernels/disc.hpp"

#include <cmath>
#include <numbers>

namespace subpixel {

static constexpr float pi = std::numbers::pi_v<float>;

// At radius r, and v of the way round.
Point2 disc_point(float r, float v) {
  float angle = 2 * pi * v;
  return {r * cosf(angle), r * sinf(angle)};
}

// Biased: it crowds the centre.
Point2 disc_naive(float u, float v) {
  return disc_point(u, v);
}

Point2 disc_sqrt(float u, float v) {
  return disc_point(sqrtf(u), v);
}

// Tries one point of the square. False means try again.
bool disc_rejection(float u, float v, Point2& point) {
  point = {2 * u - 1, 2 * v - 1};
  return point.x * point.x + point.y * point.y <= 1;
}

} // namespace subpixel
