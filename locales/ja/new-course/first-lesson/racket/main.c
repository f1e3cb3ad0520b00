#include "racket.h"

struct Racket racket = {104, 148};

static void draw_racket(u16 color) {
  vu16* screen = (vu16*)MEM_VRAM;
  for (int y = racket.y; y < racket.y + RACKET_HEIGHT; y++) {
    for (int x = racket.x; x < racket.x + RACKET_WIDTH; x++) {
      if (x >= 0 && x < SCREEN_WIDTH) screen[y * SCREEN_WIDTH + x] = color;
    }
  }
}

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  while (1) {
    draw_racket(RGB15(31, 31, 31));
    vsync();
    draw_racket(0);
    move_racket(~REG_KEYINPUT);
  }
}
