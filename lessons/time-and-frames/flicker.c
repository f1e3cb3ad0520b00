#include <gba.h>

int box_x;

void draw_box(int x, int y,
              int width, int height, u16 color) {
  for (int row = y; row < y + height; row++) {
    for (int column = x; column < x + width; column++)
      VRAM[row * 240 + column] = color;
  }
}

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  while (1) {
    vsync();
    draw_box(0, 0, 240, 160, 0);
    box_x = (box_x + 2) % 224;
    draw_box(box_x, 70, 16, 16, 0x7FFF);
  }
}
