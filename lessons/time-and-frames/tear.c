#include <gba.h>

#define BEGIN_AT 160

int x;

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  int dx = 4;
  while (1) {
    while (REG_VCOUNT == BEGIN_AT) {}
    while (REG_VCOUNT != BEGIN_AT) {}

    if (x + dx < 0 || x + dx > 236) dx = -dx;
    for (int y = 0; y < 160; y++) {
      for (int i = 0; i < 4; i++) {
        VRAM[y * 240 + x + i] = 0;
        VRAM[y * 240 + x + dx + i] = RGB15(31, 20, 0);
      }
    }
    x += dx;
  }
}
