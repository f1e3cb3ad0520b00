#include "kernels/sphere.hpp"

#include <cmath>
#include <numbers>

namespace subpixel {

static constexpr float pi = std::numbers::pi_v<float>;

Point3 point_at(float latitude, float longitude) {
  float ring = cosf(latitude); // this latitude's radius
  float x = ring * cosf(longitude);
  float z = ring * sinf(longitude);
  return {x, sinf(latitude), z};
}

// Biased: it crowds the poles.
Point3 sample_polar(float u, float v) {
  float latitude = (u - 0.5F) * pi;
  return point_at(latitude, 2 * pi * v);
}

Point3 sample_arcsin(float u, float v) {
  float latitude = asinf(2 * u - 1);
  return point_at(latitude, 2 * pi * v);
}

// Tries one point of [-cube, cube]^3. False means try again.
bool sample_shell(float u, float v, float w, float cube, Point3& point) {
  float x = (2 * u - 1) * cube;
  float y = (2 * v - 1) * cube;
  float z = (2 * w - 1) * cube;
  float r = sqrtf(x * x + y * y + z * z);
  if (r < 0.9F || r > 1.1F) {
    return false;
  }
  point = {x / r, y / r, z / r};
  return true;
}

} // namespace subpixel
