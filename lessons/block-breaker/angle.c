#include <gba.h>

#define KEEP_FRACTIONS 1

// In 256ths of a pixel. // ja: 単位は 256 分の 1 ピクセルです。
int x = 20 << 8;
int y = 140 << 8;

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  int dx = 128, dy = -222;
  for (int frame = 0; frame < 130; frame++) {
    vsync();
    x += KEEP_FRACTIONS ? dx : dx >> 8 << 8;
    y += KEEP_FRACTIONS ? dy : dy >> 8 << 8;
    VRAM[(y >> 8) * 240 + (x >> 8)] = RGB15(31, 31, 0);
  }
  while (1) {}
}
