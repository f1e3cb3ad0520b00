#include <gba.h>

int divided;
int carried;
int r;

static void mark(int x, int top, u16 color) {
  for (int y = top; y < top + 12; y++)
    VRAM[y * 240 + x] = color;
}

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  int a = 5, b = 3;
  for (int frame = 0; frame < 120; frame++) {
    vsync();
    divided += a / b;
    for (r += a; r >= b; r -= b) carried++;
    mark(20 + divided, 54, RGB15(31, 20, 0));
    mark(20 + carried, 94, RGB15(10, 22, 31));
  }
  while (1) {}
}
