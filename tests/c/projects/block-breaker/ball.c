#include "gba.h"

#include "box.h"
#include "game.h"

typedef int fix;

extern struct box* racket_box(void);

static struct box self = {.x = 118, .y = 144, .width = 4, .height = 4};
static fix x, y, dx = 300, dy;

static int rounded(fix value) {
  return (value + 128) >> 8;
}

void ball_step(void) {
  switch (game_phase()) {
  case AIMING:
    x = (racket_box()->x + 18) << 8;
    y = 144 << 8;
    dy = -1100;
    break;
  case FLYING:
    x += dx, y += dy;
    if (rounded(x) < 4 || rounded(x) > COLUMNS - 8)
      dx = -dx;
    if (block_break(&self) > 0 || rounded(y) < 18)
      dy = 1100;
    if (dy > 0 && rounded(y) > 140)
      game_enter(AIMING);
    break;
  }
  if (self.x != rounded(x) || self.y != rounded(y))
    box_move(&self, rounded(x), rounded(y), COLOR(31, 31, 31));
}
