#include "swarm.h"

OBJ_ATTR shadow[128];

static struct Bee {
  int x, y, dx, dy;
} bees[BEES];

void swarm_start(void) {
  for (int i = 0; i < 128; i++)
    shadow[i].attr0 = ATTR0_HIDE;
  for (int i = 0; i < BEES; i++)
    bees[i] = (struct Bee){i % 10 * 24 << 8, i / 10 * 16 << 8, i * 3 - 150, 200 - i * 4};
}

int swarm_fly(int flower_x, int flower_y) {
  int arrivals = 0;
  for (int i = 0; i < BEES; i++) {
    struct Bee* bee = &bees[i];
    bee->dx += bee->x >> 8 < flower_x ? 9 : -9;
    bee->dy += bee->y >> 8 < flower_y ? 7 : -7;
    bee->x += bee->dx;
    bee->y += bee->dy;
    arrivals += bee->x >> 11 == flower_x >> 3 && bee->y >> 11 == flower_y >> 3;
    shadow[i].attr0 = ATTR0_Y(bee->y >> 8);
    shadow[i].attr1 = ATTR1_X(bee->x >> 8) | (bee->dx < 0 ? ATTR1_HFLIP : 0);
    shadow[i].attr2 = ATTR2_PALETTE(i & 3);
  }
  return arrivals;
}
