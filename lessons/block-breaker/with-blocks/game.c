#include "game.h"

static int games_started;
static int game_steps;

void start_game(void) {
  games_started++;
  reset_blocks();
}

void step_game(void) {
  game_steps++;
}
