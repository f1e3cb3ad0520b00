// Graph paper on the GBA screen, for the labs that draw sticks.
#pragma once

#include <cmath>

#include "engine/screen.hpp"
#include "kernels/angle.hpp"

namespace subpixel {

// x is to the right and y is up.
struct Point {
  double x = 0;
  double y = 0;

  // Radians, anticlockwise from the right.
  [[nodiscard]] static Point polar(double angle, double length) {
    return {length * std::cos(angle), length * std::sin(angle)};
  }
  [[nodiscard]] double angle() const {
    return std::atan2(y, x);
  }
  [[nodiscard]] double length() const {
    return std::hypot(x, y);
  }
  Point operator+(Point other) const {
    return {x + other.x, y + other.y};
  }
  Point operator-(Point other) const {
    return {x - other.x, y - other.y};
  }
  Point operator*(double factor) const {
    return {x * factor, y * factor};
  }
  bool operator==(const Point&) const = default;
};

struct Plane {
  int origin_x;
  int origin_y;
  double scale; // pixels to a unit

  [[nodiscard]] int column(Point point) const {
    return origin_x + static_cast<int>(std::lround(point.x * scale));
  }
  [[nodiscard]] int row(Point point) const {
    return origin_y - static_cast<int>(std::lround(point.y * scale));
  }
  [[nodiscard]] Point point_at(double screen_x, double screen_y) const {
    return Point{screen_x - origin_x, origin_y - screen_y} * (1 / scale);
  }

  // A square of an odd number of pixels.
  void dot(Screen& screen, Point middle, int side, Bgr555 color) const;
  void join(Screen& screen, Point from, Point to, Bgr555 color) const;
  void square(Screen& screen, double half_side, Bgr555 color) const;

  // Joins up place_at(angle), all the way round.
  template <typename PlaceAt> void loop(Screen& screen, Bgr555 color, PlaceAt place_at) const {
    constexpr int pieces = 96;
    for (int i = 0; i < pieces; i++) {
      join(screen, place_at(2 * pi * i / pieces), place_at(2 * pi * (i + 1) / pieces), color);
    }
  }
};

} // namespace subpixel
