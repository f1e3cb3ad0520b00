#include "game.h"

enum State state;
int lives;

static void begin_serve(void) {
  state = SERVE;
  hold_ball();
  show_message("PRESS A");
}

static void new_game(void) {
  draw_box(0, 10, 240, 140, 0);
  reset_blocks();
  lives = 3;
  show_lives(lives);
  begin_serve();
}

void start_game(void) {
  start_graphics();
  new_game();
}

void step_game(void) {
  if (keys_held() & KEY_START) new_game();
  switch (state) {
  case SERVE:
    hold_ball();
    if (keys_held() & KEY_A) {
      state = PLAY;
      show_message("");
    }
    break;
  case PLAY:
    fly_ball();
    // Leave this state when the time has come. // ja: 条件がそろったら、ほかの状態へ移ります。
    break;
  case WON:
  case LOST:
    break;
  }
  draw_graphics();
}
