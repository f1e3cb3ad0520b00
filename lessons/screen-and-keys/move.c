#include <gba.h>

#define ERASE 1
#define WAIT 1

int y = 20;

void paint(u16 color) {
  for (int row = y; row < y + 12; row++)
    for (int column = 114; column < 126; column++)
      VRAM[row * 240 + column] = color;
}

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  while (1) {
    if (WAIT) vsync();
    if (ERASE) paint(0);
    if (keys_held() & KEY_UP && y > 0) y -= 2;
    if (keys_held() & KEY_DOWN && y < 148) y += 2;
    paint(RGB15(31, 20, 0));
  }
}
