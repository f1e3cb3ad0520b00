// Points on the unit sphere, as pure functions of numbers u, v and
// w that are uniform in [0, 1). y is up. Latitude is measured from
// the xz plane, and longitude from the x axis toward z.
#pragma once

#include <cstdint>

namespace subpixel {

struct Point3 {
  float x;
  float y;
  float z;
};

[[nodiscard]] float length_of(struct Point3 p);
[[nodiscard]] struct Point3 normalised(struct Point3 p);

[[nodiscard]] struct Point3 point_at(float latitude,
                                     float longitude);
[[nodiscard]] struct Point3 sample_polar(float u, float v);
[[nodiscard]] struct Point3 sample_arcsin(float u, float v);

[[nodiscard]] struct Point3 in_cube(float u, float v, float w,
                                    float cube);
// `p` is a point from in_cube. True if it is to be kept.
[[nodiscard]] bool is_in_shell(struct Point3 p, float tolerance);
[[nodiscard]] bool sample_shell(float u, float v, float w,
                                float cube, float tolerance,
                                struct Point3* point);
[[nodiscard]] struct Point3 sample_cube(float u, float v, float w);

[[nodiscard]] float gaussian(float u, float v);
[[nodiscard]] struct Point3 sample_gaussian(const float u[6]);

// Not random: point i of n that are evenly spaced.
[[nodiscard]] struct Point3 fibonacci_point(uint32_t i, uint32_t n);

// Two mistakes.
[[nodiscard]] struct Point3 point_at_with_sums(float latitude,
                                               float longitude);
[[nodiscard]] float latitude_from_negative_area(float p);

} // namespace subpixel
