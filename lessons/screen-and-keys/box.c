#include <gba.h>

#define LEFT 90

int row;
int column;

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  for (row = 70; row < 90; row++) {
    for (column = LEFT; column < LEFT + 60; column++) {
      VRAM[row * 240 + column] = RGB15(31, 20, 0);
      if (column % 10 == 0) vsync();
    }
  }
  while (1) {}
}
