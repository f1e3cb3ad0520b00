#include "game.h"

// How many steps the ball takes in this frame. // ja: このフレームに、ボールが何歩進むかを返します。
int steps_this_frame(void) {
  int a = 77 - blocks_left; // 50 at first // ja: 最初は 50
  int b = 30;
  return a / b;
}
