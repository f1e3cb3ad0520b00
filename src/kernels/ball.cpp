#include "kernels/ball.hpp"

#include <cmath>

#include "kernels/angle.hpp"

namespace subpixel {

float next_position(float position, float velocity) {
  return position + velocity;
}

void move_ball(struct Axis* ball) {
  ball->position += ball->velocity;
}

void step_axis(struct Axis* ball, int wall) {
  ball->position += ball->velocity;
  if (ball->position < 0) {
    ball->position = -ball->position;
    ball->velocity = -ball->velocity;
  } else if (ball->position > wall) {
    ball->position = 2 * wall - ball->position;
    ball->velocity = -ball->velocity;
  }
}

void step_float_axis(struct FloatAxis* ball, float wall) {
  ball->position += ball->velocity;
  if (ball->position < 0) {
    ball->position = -ball->position;
    ball->velocity = -ball->velocity;
  } else if (ball->position > wall) {
    ball->position = 2 * wall - ball->position;
    ball->velocity = -ball->velocity;
  }
}

void step_dda_axis(struct Dda* ball, int wall) {
  dda_step(ball);
  if (ball->q < 0) {
    dda_mirror(ball, 0);
  } else if (ball->q > wall || (ball->q == wall && ball->r > 0)) {
    dda_mirror(ball, wall);
  }
}

int truncate_float(float value) {
  return (int)floorf(value);
}

int round_float(float value) {
  return (int)floorf(value + 0.5F);
}

// 0 degrees is right and 90 is down, because y grows downward.
struct Velocity velocity_at_angle(double degrees, double speed) {
  double angle = degrees * pi / 180;
  struct Velocity velocity;
  velocity.dx = speed * cos(angle);
  velocity.dy = speed * sin(angle);
  return velocity;
}

} // namespace subpixel
