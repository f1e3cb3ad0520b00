#include "counter.h"
#include <stdio.h>

static int count = 10;
static int step(void) {
  return count++;
}

struct Own {
  char c;
};

int main(void) {
  step();
  next_ticket();
  int other = other_step();
  printf("%d %d %d %u %s\n", step(), other, next_ticket(), sizeof(struct Own), names[1]);
}
