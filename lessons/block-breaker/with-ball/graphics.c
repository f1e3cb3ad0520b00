// For now the ball is a box. // ja: いまのところ、ボールは四角です。
#include "game.h"

static struct Box drawn;

static void paint(u16 color) {
  int fits = drawn.x >= 0 && drawn.x <= 232 &&
             drawn.y >= 0 && drawn.y <= 152;
  if (fits) draw_box(drawn.x, drawn.y, 8, 8, color);
}

void start_graphics(void) {
  hold_ball();
  drawn = ball_box();
}

void draw_graphics(void) {
  paint(0);
  drawn = ball_box();
  paint(RGB15(31, 31, 0));
}
