// Points in the unit disc, as pure functions of numbers u and v
// that are uniform in [0, 1).
#pragma once

namespace subpixel {

struct Point2 {
  float x;
  float y;
};

[[nodiscard]] struct Point2 disc_point(float r, float v);
[[nodiscard]] struct Point2 disc_naive(float u, float v);
[[nodiscard]] struct Point2 disc_sqrt(float u, float v);
[[nodiscard]] bool disc_rejection(float u, float v,
                                  struct Point2* point);

} // namespace subpixel
