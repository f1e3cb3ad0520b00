#include <gba.h>
#include <math.h>

#define WRAP 1

static int table[64];

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  for (int i = 0; i < 64; i++)
    table[i] = 256 * sinf(i * (6.2832f / 64));

  for (int angle = 0; angle < 120; angle++) {
    vsync();
    int sine = WRAP ? table[angle & 63] : table[angle];
    u16 color = angle < 64 ? RGB15(31, 20, 0)
                           : RGB15(10, 22, 31);
    int top = 80 - (sine >> 2);
    for (int y = top - 1; y <= top + 1; y++)
      m3_plot(2 * angle, y, color);
  }
  while (1) {}
}
