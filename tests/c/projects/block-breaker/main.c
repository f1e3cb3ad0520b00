// Modules with a step each, sent by cable to external RAM, and paced by a timer.
#include "gba.h"

// タイマーがちょうどその値になるまで待つ
void wait(half ticks) {
  half end = io(TIMER_VALUE) + ticks;

  while (io(TIMER_VALUE) != end)
    ;
}

main() {
  io(DISPLAY) = 0x0403;
  io(TIMER_VALUE) = 0;
  io(TIMER_SETUP) = 0x0083;
  block_start();
  racket_start();

  while (1) {
    game_step();
    racket_step();
    ball_step();
    wait(250);
  }
}
