// An enemy that flies straight at a player who stands at (0, 0, 0),
// in 24.8 fixed point.
#pragma once

#include "kernels/fixed.hpp"
#include "kernels/sphere.hpp"

namespace subpixel {

constexpr int spawn_distance = 240;
constexpr int hit_distance = 20;

struct Enemy {
  fix place[3];
  fix velocity[3];
};

// It would take `frames` to reach the very centre.
[[nodiscard]] struct Enemy spawn_enemy(struct Point3 direction,
                                       int frames);
void move_enemy(struct Enemy* enemy);
[[nodiscard]] bool has_arrived(struct Enemy enemy);

} // namespace subpixel
