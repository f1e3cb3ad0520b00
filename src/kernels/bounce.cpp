#include "kernels/bounce.hpp"

#include <cstdlib>

namespace subpixel {

bool overlaps(struct Box a, struct Box b) {
  bool across =
      a.left < b.left + b.width && b.left < a.left + a.width;
  bool down = a.top < b.top + b.height && b.top < a.top + a.height;
  return across && down;
}

// Puts the ball back outside, heading away.
void bounce_between(struct Axis* ball, fix low, fix high) {
  if (ball->position < low) {
    ball->position = 2 * low - ball->position;
    ball->velocity = abs(ball->velocity);
  } else if (ball->position > high) {
    ball->position = 2 * high - ball->position;
    ball->velocity = -abs(ball->velocity);
  }
}

// A mistake: it flips even a ball that is leaving.
void flip_between(struct Axis* ball, fix low, fix high) {
  if (ball->position < low || ball->position > high) {
    ball->velocity = -ball->velocity;
  }
}

// A zone is two pixels wide, and the middle one three.
int zone_of(int offset) {
  int zone = offset / 2;
  if (abs(zone) > last_zone) {
    return zone < 0 ? -last_zone : last_zone;
  }
  return zone;
}

// Each zone leans 7.5 degrees further from straight up.
struct FixVelocity leave_bar(int zone, fix speed) {
  static const fix sine[] = {0,   33,  66,  98,  128, 156, 181,
                             203, 222, 237, 247, 254, 256};
  int lean = abs(zone);
  fix across = (speed * sine[lean]) >> 8;
  fix up = (speed * sine[12 - lean]) >> 8; // the cosine
  struct FixVelocity velocity = {zone < 0 ? -across : across, -up};
  return velocity;
}

// Enough that no piece is longer than the ball, 4 pixels.
int pieces_for(fix speed) {
  fix longest = 4 * 256;
  return (speed + longest - 1) / longest;
}

// The pieces add up to the velocity exactly.
fix piece_of(fix velocity, int i, int pieces) {
  return velocity * (i + 1) / pieces - velocity * i / pieces;
}

} // namespace subpixel
