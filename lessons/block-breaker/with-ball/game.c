// Practice, with no lives: A serves. // ja: 残機のない練習用です。A でサーブします。
#include "game.h"

static int is_flying;

void start_game(void) {
  start_graphics();
  reset_blocks();
}

void step_game(void) {
  if (is_flying) fly_ball();
  else hold_ball();
  if (keys_held() & KEY_A) is_flying = 1;
  if (ball_is_lost()) is_flying = 0;
  draw_graphics();
}
