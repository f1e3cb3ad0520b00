#include "gba.h"

#include "box.h"
#include "game.h"

static struct box self = {.x = 100, .y = 150, .width = 40, .height = 4};

struct box* racket_box(void) {
  return &self;
}

static void draw(int x) {
  if (x >= 0 && x + self.width <= COLUMNS)
    box_move(&self, x, self.y, COLOR(0, 31, 31));
}

void racket_start(void) {
  draw(self.x);
}

void racket_step(void) {
  if (game_tapped(BUTTON_LEFT))
    draw(self.x - 50);
  if (game_tapped(BUTTON_RIGHT))
    draw(self.x + 50);
}
