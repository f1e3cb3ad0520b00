#include "kernels/disc.hpp"

#include <cmath>

namespace subpixel {

// At radius r, and v of the way round.
struct Point2 disc_point(float r, float v) {
  const float pi = 3.14159265F;
  float angle = 2 * pi * v;
  struct Point2 point = {r * cosf(angle), r * sinf(angle)};
  return point;
}

// Biased: it crowds the centre.
struct Point2 disc_naive(float u, float v) {
  return disc_point(u, v);
}

struct Point2 disc_sqrt(float u, float v) {
  return disc_point(sqrtf(u), v);
}

// Tries one point of the square. False means try again.
bool disc_rejection(float u, float v, struct Point2* point) {
  point->x = 2 * u - 1;
  point->y = 2 * v - 1;
  return point->x * point->x + point->y * point->y <= 1;
}

} // namespace subpixel
