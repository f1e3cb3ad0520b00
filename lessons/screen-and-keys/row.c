#include <gba.h>

#define FIRST 0
#define STEP 1

int index = FIRST;

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  for (int count = 0; count < 600; count++) {
    if (index < 240 * 160) VRAM[index] = 0x7FFF;
    if (count % 4 == 0) vsync();
    if (index + STEP >= 240 * 160) break;
    index += STEP;
  }
  while (1) {}
}
