#include "labs/common/plane.hpp"

#include <algorithm>

namespace subpixel {

void Plane::dot(Screen& screen, Point middle, int side, Bgr555 color) const {
  screen.fill(column(middle) - side / 2, row(middle) - side / 2, side, side, color);
}

void Plane::join(Screen& screen, Point from, Point to, Bgr555 color) const {
  const int steps =
      std::max({1, std::abs(column(to) - column(from)), std::abs(row(to) - row(from))});
  for (int i = 0; i <= steps; i++) {
    dot(screen, from + (to - from) * (static_cast<double>(i) / steps), 1, color);
  }
}

void Plane::square(Screen& screen, double half_side, Bgr555 color) const {
  const int half = column({half_side, 0}) - origin_x;
  screen.outline(origin_x - half, origin_y - half, 2 * half + 1, 2 * half + 1, color);
}

} // namespace subpixel
