#include "kernels/sphere.hpp"

#include <cmath>

namespace subpixel {

float length_of(struct Point3 p) {
  return sqrtf(p.x * p.x + p.y * p.y + p.z * p.z);
}

// The same direction, at a length of 1.
struct Point3 normalised(struct Point3 p) {
  float r = length_of(p);
  struct Point3 unit = {p.x / r, p.y / r, p.z / r};
  return unit;
}

struct Point3 point_at(float latitude, float longitude) {
  float ring = cosf(latitude); // this latitude's radius
  float x = ring * cosf(longitude);
  float z = ring * sinf(longitude);
  struct Point3 p = {x, sinf(latitude), z};
  return p;
}

// Biased: it crowds the poles.
struct Point3 sample_polar(float u, float v) {
  const float pi = 3.14159265F;
  float latitude = (u - 0.5F) * pi;
  return point_at(latitude, 2 * pi * v);
}

struct Point3 sample_arcsin(float u, float v) {
  const float pi = 3.14159265F;
  float latitude = asinf(2 * u - 1);
  return point_at(latitude, 2 * pi * v);
}

// Each coordinate is from -cube to cube.
struct Point3 in_cube(float u, float v, float w, float cube) {
  struct Point3 p;
  p.x = (2 * u - 1) * cube;
  p.y = (2 * v - 1) * cube;
  p.z = (2 * w - 1) * cube;
  return p;
}

bool is_in_shell(struct Point3 p, float tolerance) {
  float r = length_of(p);
  return r >= 1 - tolerance && r <= 1 + tolerance;
}

// False means try again.
bool sample_shell(float u, float v, float w, float cube,
                  float tolerance, struct Point3* point) {
  struct Point3 p = in_cube(u, v, w, cube);
  if (!is_in_shell(p, tolerance)) {
    return false;
  }
  *point = normalised(p);
  return true;
}

// Biased: it crowds the cube's corners.
struct Point3 sample_cube(float u, float v, float w) {
  return normalised(in_cube(u, v, w, 1));
}

// One number from the bell curve, by Box and Muller's method.
float gaussian(float u, float v) {
  const float pi = 3.14159265F;
  return sqrtf(-2 * logf(1 - u)) * cosf(2 * pi * v);
}

struct Point3 sample_gaussian(const float u[6]) {
  struct Point3 p;
  p.x = gaussian(u[0], u[1]);
  p.y = gaussian(u[2], u[3]);
  p.z = gaussian(u[4], u[5]);
  return normalised(p);
}

struct Point3 fibonacci_point(uint32_t i, uint32_t n) {
  // 0.618 of a turn, in fixed point. Whole turns wrap away.
  uint32_t turn = i * 0x9E3779B9U;
  float v = (float)(turn >> 8) / (1 << 24);
  return sample_arcsin(((float)i + 0.5F) / (float)n, v);
}

// Wrong: these should be products.
struct Point3 point_at_with_sums(float latitude, float longitude) {
  float x = cosf(latitude) + cosf(longitude);
  float z = cosf(latitude) + sinf(longitude);
  struct Point3 p = {x, sinf(latitude), z};
  return p;
}

// Wrong: from p = (sin(latitude) - 1) / 2.
float latitude_from_negative_area(float p) {
  return asinf(2 * p + 1);
}

} // namespace subpixel
