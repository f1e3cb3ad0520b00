#include <gba.h>

// A lamp for each bit, lit for a 1. Bit 0 is on the right. // ja: ビットごとのランプです。1 なら点灯し、右端がビット 0 です。
void draw_bits(int y, u16 bits, u16 lit) {
  for (int bit = 0; bit < 10; bit++) {
    u16 color = bits & BIT(bit) ? lit : RGB15(5, 5, 7);
    int x = 212 - 22 * bit;
    for (int row = y; row < y + 16; row++)
      dma_fill(&VRAM[row * 240 + x], color, 2 * 16);
  }
}

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  while (1) {
    vsync();
    draw_bits(50, REG_KEYINPUT, RGB15(10, 22, 31));
    draw_bits(94, keys_held(), RGB15(31, 20, 0));
  }
}
