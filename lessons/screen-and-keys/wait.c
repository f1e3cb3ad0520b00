#include <gba.h>

#define USE_VOLATILE 1
#define READ_ONCE 0

#if USE_VOLATILE
#define KEYS *(volatile u16*)0x04000130
#else
#define KEYS *(u16*)0x04000130
#endif

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  dma_fill(VRAM, RGB15(18, 4, 4), 2 * 240 * 160);

#if READ_ONCE
  u16 copy = KEYS;
  while (copy & KEY_A) vsync();
#else
  while (KEYS & KEY_A) {}
#endif

  dma_fill(VRAM, RGB15(4, 20, 8), 2 * 240 * 160);
  while (1) {}
}
