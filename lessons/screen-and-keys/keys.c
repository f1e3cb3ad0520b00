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

// The keys' names, as a picture. // ja: キーの名前を描いた絵です。
const char* const NAMES[5] = {
    "  #       ###      #       #       #       #    ### ### ### ###   ###      ##   ",
    "  #       #  #     #      ###     ##       ##   #    #  #   #     #  #    #  #  ",
    "  #       ###    #####   #####   #####   #####  ###  #  ### ##    ###     ####  ",
    "  #       # #     ###      #      ##       ##     #  #    # #     #  #    #  #  ",
    "  ####    #  #     #       #       #       #    ###  #  ### ###   ###     #  #  ",
};

void draw_names(int top) {
  for (int y = 0; y < 10; y++)
    for (int x = 0; x < 160; x++)
      if (NAMES[y / 2][x / 2] == '#')
        VRAM[(top + y) * 240 + 15 + x / 16 * 22 + x % 16] = 0x7FFF;
}

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  draw_names(75);
  while (1) {
    vsync();
    draw_bits(50, REG_KEYINPUT, RGB15(10, 22, 31));
    draw_bits(94, keys_held(), RGB15(31, 20, 0));
  }
}
