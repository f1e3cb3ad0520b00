#include "state.h"

int lives = 3;
int shared[40];
int only_in_block = 8;

void start(void) {
  score += lives;
  state = PLAYING;
  player.y = shared[39] = shared[1] = 5;
}
