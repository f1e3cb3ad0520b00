#include "counter.h"

struct Own {
  double d;
};
static struct Own count = {20};
static int step(void) {
  return count.d++;
}

int other_step(void) {
  step();
  return 100 * step() + next_ticket() + names[0][0];
}
