#include "state.h"
#include <stdio.h>

int shared[];

int main(void) {
  extern int only_in_block;
  start();
  printf("%d %d %d %d %d %d\n", score, lives, state, player.y, shared[1], only_in_block);
}
