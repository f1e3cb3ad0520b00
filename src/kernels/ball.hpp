// One frame of a ball between walls at 0 and `wall`. A ball is two
// of these axes, x and y. Units are pixels and frames; x grows to
// the right and y grows downward.
#pragma once

#include "kernels/dda.hpp"

namespace subpixel {

// Whole pixels, or fixed point: the code is the same.
struct Axis {
  int position;
  int velocity;
};

struct FloatAxis {
  float position;
  float velocity;
};

struct Velocity {
  double dx;
  double dy;
};

// With no walls.
[[nodiscard]] float next_position(float position, float velocity);
void move_ball(struct Axis* ball);

void step_axis(struct Axis* ball, int wall);
void step_float_axis(struct FloatAxis* ball, float wall);
void step_dda_axis(struct Dda* ball, int wall);

[[nodiscard]] int truncate_float(float value);
[[nodiscard]] int round_float(float value);

[[nodiscard]] struct Velocity velocity_at_angle(double degrees,
                                                double speed);

} // namespace subpixel
