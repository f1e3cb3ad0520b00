#include <gba.h>
#include "dots.h"

int x = 239;

void move_blue(void) {
  x = (x + 239) % 240;
  for (int y = 96; y < 104; y++)
    VRAM[y * 240 + x] ^= RGB15(10, 22, 31);
}
