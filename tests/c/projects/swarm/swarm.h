#include "gba.h"

#define BEES 100

extern OBJ_ATTR shadow[128];

void swarm_start(void);
// Returns how many reached the flower.
int swarm_fly(int flower_x, int flower_y);
