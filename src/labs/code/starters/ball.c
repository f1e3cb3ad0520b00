#include <stdint.h>

#define DISPCNT (*(volatile uint16_t*)0x04000000)
#define VCOUNT (*(volatile uint16_t*)0x04000006)
#define SCREEN ((volatile uint16_t*)0x06000000)
#define RGB(r, g, b) ((r) | (g) << 5 | (b) << 10)
#define SIZE 8

typedef int32_t fix;

int round_fix(fix value) {
  return (value + 0x80) >> 8;
}

void wait_for_vblank(void) {
  while (VCOUNT >= 160) {}
  while (VCOUNT < 160) {}
}

void draw_box(int left, int top, uint16_t color) {
  for (int y = top; y < top + SIZE; y++) {
    for (int x = left; x < left + SIZE; x++) {
      SCREEN[y * 240 + x] = color;
    }
  }
}

int main(void) {
  DISPCNT = 0x0403;
  fix x = 20 << 8, y = 30 << 8;
  fix dx = 384, dy = 218;

  while (1) {
    draw_box(round_fix(x), round_fix(y), RGB(31, 21, 5));
    wait_for_vblank();
    // Dark blue leaves a trail. Try 0, which is black.
    draw_box(round_fix(x), round_fix(y), RGB(3, 5, 11));

    if (x + dx < 0 || x + dx > (240 - SIZE) << 8) dx = -dx;
    if (y + dy < 0 || y + dy > (160 - SIZE) << 8) dy = -dy;
    x += dx;
    y += dy;
  }
}
