#include "myLib.h"

unsigned short* hiddenPage = (unsigned short*)0x600A000;
Transfer* transfers = (Transfer*)0x40000B0;

void transferNow(volatile const void* source, volatile void* target, unsigned int count) {
  transfers[3].count = 0;
  transfers[3].source = source;
  transfers[3].target = target;
  transfers[3].count = count | 1 << 31;
}

void plot4(int x, int y, u8 index) {
  u16* pair = &hiddenPage[(y * 240 + x) / 2];
  *pair = x & 1 ? (*pair & 0x00FF) | index << 8 : (*pair & 0xFF00) | index;
}

// DMA fills pairs of pixels, which leaves an odd one at either end.
void rectangle4(int x, int y, int width, int height, u8 index) {
  volatile u16 pair = index | index << 8;
  int first = (x + 1) / 2, end = (x + width) / 2;
  for (int row = y; row < y + height; row++) {
    plot4(x, row, index);
    plot4(x + width - 1, row, index);
    if (end > first)
      transferNow(&pair, hiddenPage + row * 120 + first, FILLING | (end - first));
  }
}

void clear4(u8 index) {
  volatile unsigned int four = index * 0x01010101u;
  transferNow(&four, hiddenPage, FILLING | WORDS | 240 * 160 / 4);
}

void showHiddenPage() {
  while (LINE >= 160)
    ;
  while (LINE < 160)
    ;
  CONTROL ^= SECOND_PAGE;
  hiddenPage = (u16*)(CONTROL & SECOND_PAGE ? 0x6000000 : 0x600A000);
}
