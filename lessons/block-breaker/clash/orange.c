#include <gba.h>
#include "dots.h"

int x = 0;

void move_orange(void) {
  x = (x + 1) % 240;
  for (int y = 56; y < 64; y++)
    VRAM[y * 240 + x] ^= RGB15(31, 20, 0);
}
