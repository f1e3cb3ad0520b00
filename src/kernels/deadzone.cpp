#include "kernels/deadzone.hpp"

#include <cmath>

namespace subpixel {

bool is_outside(double x, double y, double r) {
  double dx = x - 0.5;
  double dy = y - 0.5;
  return dx * dx + dy * dy > r * r;
}

bool is_outside_mistaken(double x, double y, double r,
                         bool uncentred, bool flipped) {
  double dx = uncentred ? x : x - 0.5;
  double dy = uncentred ? y : y - 0.5;
  return flipped ? dx * dx + dy * dy < r * r
                 : dx * dx + dy * dy > r * r;
}

// Full tilt is reached at the outer radius.
struct Push no_deadzone(double x, double y, double outer) {
  double dx = x - 0.5;
  double dy = y - 0.5;
  double full = fmax(hypot(dx, dy), outer);
  struct Push push = {dx / full, dy / full};
  return push;
}

struct Push axial_deadzone(double x, double y, double inner,
                           double outer) {
  if (fabs(x - 0.5) <= inner) {
    x = 0.5;
  }
  if (fabs(y - 0.5) <= inner) {
    y = 0.5;
  }
  return no_deadzone(x, y, outer);
}

struct Push radial_deadzone(double x, double y, double inner,
                            double outer) {
  if (!is_outside(x, y, inner)) {
    struct Push none = {0, 0};
    return none;
  }
  return no_deadzone(x, y, outer);
}

struct Push scaled_deadzone(double x, double y, double inner,
                            double outer) {
  if (!is_outside(x, y, inner)) {
    struct Push none = {0, 0};
    return none;
  }
  double dx = x - 0.5;
  double dy = y - 0.5;
  double tilt = hypot(dx, dy);
  double size = 1;
  if (tilt < outer) {
    size = (tilt - inner) / (outer - inner);
  }
  struct Push push = {dx / tilt * size, dy / tilt * size};
  return push;
}

// Moves a value toward 0, and stops there.
static double shrink(double value, double by) {
  return copysign(fmax(fabs(value) - by, 0), value);
}

struct Push hybrid_deadzone(double x, double y, double inner,
                            double outer) {
  struct Push p = scaled_deadzone(x, y, inner, outer);
  // Each axis is dead within a wedge around the other.
  double slope = inner / 0.5;
  double wx = shrink(p.x, slope * fabs(p.y));
  double wy = shrink(p.y, slope * fabs(p.x));
  if (wx == 0 && wy == 0) {
    struct Push none = {0, 0};
    return none;
  }
  // The new direction, at the old length.
  double scale = hypot(p.x, p.y) / hypot(wx, wy);
  struct Push push = {wx * scale, wy * scale};
  return push;
}

} // namespace subpixel
