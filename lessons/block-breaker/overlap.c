#include <gba.h>

#define CORNER_ONLY 0

int across;
int down;

static void box(int x, int y, int w, int h, u16 color) {
  for (int row = y; row < y + h; row++)
    dma_fill(&VRAM[row * 240 + x], color, 2 * w);
}

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  int x = 40, y = 20;
  while (1) {
    vsync();
    box(x, y, 24, 24, 0);
    box(x, 154, 24, 3, 0);
    box(4, y, 3, 24, 0);
    if (keys_held() & KEY_LEFT && x > 12) x--;
    if (keys_held() & KEY_RIGHT && x < 216) x++;
    if (keys_held() & KEY_UP && y > 0) y--;
    if (keys_held() & KEY_DOWN && y < 122) y++;

    int reach = CORNER_ONLY ? 1 : 24;
    across = x < 150 && 90 < x + reach;
    down = y < 100 && 60 < y + reach;

    u16 blue = RGB15(10, 22, 31), pink = RGB15(31, 10, 20);
    u16 white = 0x7FFF;
    box(90, 60, 60, 40, blue);
    box(90, 150, 60, 3, blue);
    box(8, 60, 3, 40, blue);
    box(x, y, 24, 24, across && down ? pink : white);
    box(x, 154, 24, 3, across ? pink : white);
    box(4, y, 3, 24, down ? pink : white);
  }
}
