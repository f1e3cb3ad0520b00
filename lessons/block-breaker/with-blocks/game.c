#include "game.h"

static int game_steps;

void start_game(void) {
  reset_blocks();
}

void step_game(void) {
  game_steps++;
}
