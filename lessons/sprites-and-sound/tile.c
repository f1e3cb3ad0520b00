#include <gba.h>
#include <stdio.h>

#define TOP_ROW 0x00222221
#define FIND 0

static const u16 colors[4] = {
  RGB15(4, 4, 6), RGB15(31, 31, 31),
  RGB15(31, 20, 0), RGB15(10, 22, 31),
};
static const u32 tile[8] = {
  TOP_ROW,    0x02222221, 0x00222221, 0x00002221,
  0x00000001, 0x00000001, 0x00000001, 0x00000001,
};

int main(void) {
  // The tile, 16 times as large. // ja: タイルを 16 倍に拡大して描きます。
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  for (int y = 0; y < 8; y++) {
    for (int x = 0; x < 8; x++) {
      int index = tile[y] >> 4 * x & 15;
      if (FIND && index == FIND) printf("%d", x);
      for (int row = 16 * y + 16; row < 16 * y + 31; row++)
        dma_fill(&VRAM[row * 240 + 56 + 16 * x],
                 colors[index], 2 * 15);
    }
  }
  while (1) {}
}
