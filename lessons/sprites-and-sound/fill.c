#include <gba.h>

#define USE_DMA 0
#define BYTES_A_PIXEL 2

static void fill_row(int y, u16 color) {
#if USE_DMA
  dma_fill(&VRAM[y * 240], color, BYTES_A_PIXEL * 240);
#else
  for (int x = 0; x < 240; x++) VRAM[y * 240 + x] = color;
#endif
}

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  while (1) {
    vsync();
    for (int y = 0; y < 160; y++)
      fill_row(y, RGB15(2 + y / 16, 6 + y / 8, 20));
  }
}
