// Collisions for a game of bar, ball and bricks, in 24.8 pixels and
// frames.
#pragma once

#include "kernels/ball.hpp"
#include "kernels/fixed.hpp"

namespace subpixel {

struct Box {
  fix left;
  fix top;
  fix width;
  fix height;
};

struct FixVelocity {
  fix dx;
  fix dy;
};

// The bar's zones run from -last_zone to last_zone.
constexpr int last_zone = 8;

[[nodiscard]] bool overlaps(struct Box a, struct Box b);

void bounce_between(struct Axis* ball, fix low, fix high);
void flip_between(struct Axis* ball, fix low, fix high);

[[nodiscard]] int zone_of(int offset);
[[nodiscard]] struct FixVelocity leave_bar(int zone, fix speed);

[[nodiscard]] int pieces_for(fix speed);
[[nodiscard]] fix piece_of(fix velocity, int i, int pieces);

} // namespace subpixel
