#include <gba.h>

int x = 120;
int y = 80;

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  int dx = 1, dy = 1;
  for (int frame = 0;; frame++) {
    vsync();
    u16 keys = keys_held();
    if (keys) {
      dx = !!(keys & KEY_RIGHT) - !!(keys & KEY_LEFT);
      dy = !!(keys & KEY_DOWN) - !!(keys & KEY_UP);
    }
    if (x + dx < 0 || x + dx > 236) dx = -dx;
    if (y + dy < 0 || y + dy > 156) dy = -dy;
    x += dx;
    y += dy;

    int shade = frame / 8 % 32;
    u16 color = RGB15(31 - shade, 20, shade);
    for (int row = y; row < y + 4; row++)
      for (int column = x; column < x + 4; column++)
        VRAM[row * 240 + column] = color;
  }
}
