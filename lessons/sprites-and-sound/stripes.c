#include <gba.h>

int main(void) {
  // In mode 4, a pixel is one byte: a number in the palette. // ja: モード 4 の 1 ピクセルは 1 バイトで、パレットの番号です。
  REG_DISPCNT = MODE_4 | BG2_ENABLE;
  for (int y = 0; y < 160; y++) {
    int index = 1 + y / 8 % 15;
    dma_fill(&VRAM[y * 120], index | index << 8, 240);
  }
  for (int time = 0;; time++) {
    vsync();
    for (int index = 1; index < 16; index++) {
      int shade = (index + time / 8) % 15 * 2;
      BG_PALETTE[index] = RGB15(shade + 3, 12, 28 - shade);
    }
  }
}
