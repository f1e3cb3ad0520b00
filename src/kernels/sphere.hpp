// Points on the unit sphere, as pure functions of numbers u, v and w that are uniform in [0, 1).
// y is up. Latitude is measured from the xz plane, and longitude from the x axis toward z.
#pragma once

namespace subpixel {

struct Point3 {
  float x;
  float y;
  float z;
};

[[nodiscard]] Point3 point_at(float latitude, float longitude);
[[nodiscard]] Point3 sample_polar(float u, float v);
[[nodiscard]] Point3 sample_arcsin(float u, float v);
[[nodiscard]] bool sample_shell(float u, float v, float w, float cube, Point3& point);

} // namespace subpixel
