#include "kernels/stick.hpp"

#include <cmath>

namespace subpixel {

// Called once for each axis.
double game_input(int value, Pipeline p) {
  double input = value / p.divisor;
  input = fmin(fmax(input, -p.limit), p.limit);
  if (fabs(input) < p.cut) {
    input = 0;
  }
  return input;
}

// One axis at its largest, the other at its smallest.
double least_angle(Pipeline p) {
  return atan(p.cut / game_input(127, p));
}

// Along a round gate, x = radius * cos(angle).
double full_input_angle(Pipeline p, double radius) {
  return acos(p.divisor * p.limit / radius);
}

// Wrong: this measures from the other axis.
double full_input_angle_by_asin(Pipeline p, double radius) {
  return asin(p.divisor * p.limit / radius);
}

} // namespace subpixel
