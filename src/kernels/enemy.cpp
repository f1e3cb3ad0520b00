#include "kernels/enemy.hpp"

namespace subpixel {

struct Enemy spawn_enemy(struct Point3 direction, int frames) {
  float toward[3] = {direction.x, direction.y, direction.z};
  struct Enemy enemy;
  for (int i = 0; i < 3; i++) {
    enemy.place[i] = fix_from_decimal(toward[i] * spawn_distance);
    enemy.velocity[i] = -enemy.place[i] / frames;
  }
  return enemy;
}

void move_enemy(struct Enemy* enemy) {
  for (int i = 0; i < 3; i++) {
    enemy->place[i] += enemy->velocity[i];
  }
}

bool has_arrived(struct Enemy enemy) {
  int x = round_fix(enemy.place[0]);
  int y = round_fix(enemy.place[1]);
  int z = round_fix(enemy.place[2]);
  return x * x + y * y + z * z <= hit_distance * hit_distance;
}

} // namespace subpixel
