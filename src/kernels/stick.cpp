#include "kernels/stick.hpp"

#include <cmath>

namespace subpixel {

// Called once for each axis.
double game_input(int value) {
  double input = value / 118.0;
  input = fmin(fmax(input, -1), 1);
  if (fabs(input) < 0.2) {
    input = 0;
  }
  return input;
}

// The same steps, with any three numbers.
double pipeline_input(int value, struct Pipeline p) {
  double input = value / p.divisor;
  input = fmin(fmax(input, -p.limit), p.limit);
  if (fabs(input) < p.cut) {
    input = 0;
  }
  return input;
}

// One axis at its largest, the other at its smallest.
double least_angle(struct Pipeline p) {
  double largest = fmin(127 / p.divisor, p.limit);
  return atan(p.cut / largest);
}

// Along a round gate, x = radius * cos(angle).
double full_input_angle(struct Pipeline p, double radius) {
  return acos(p.divisor * p.limit / radius);
}

// Wrong: this measures from the other axis.
double full_input_angle_by_asin(struct Pipeline p, double radius) {
  return asin(p.divisor * p.limit / radius);
}

} // namespace subpixel
