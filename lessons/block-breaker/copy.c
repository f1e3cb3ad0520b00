#include <gba.h>

#define BY_ADDRESS 1

typedef int fix; // counts 256ths // ja: 単位は 256 分の 1

struct Axis {
  fix position;
  fix velocity;
};

struct Axis x = {20 << 8, 384};
struct Axis y = {130 << 8, -222};

void move_copy(struct Axis axis) {
  axis.position += axis.velocity;
}

void move(struct Axis* axis) {
  axis->position += axis->velocity;
}

void draw_ball(u16 color) {
  int left = x.position >> 8, top = y.position >> 8;
  for (int row = top; row < top + 8; row++)
    dma_fill(&VRAM[row * 240 + left], color, 2 * 8);
}

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  for (int frame = 0; frame < 105; frame++) {
    vsync();
    draw_ball(RGB15(6, 6, 10));
    if (BY_ADDRESS) {
      move(&x);
      move(&y);
    } else {
      move_copy(x);
      move_copy(y);
    }
    draw_ball(RGB15(31, 31, 0));
  }
  while (1) {}
}
