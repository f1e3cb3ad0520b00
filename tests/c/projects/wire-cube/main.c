// Floating point and math.h, which are slow on a GBA, with Subpixel's own header.
#include <math.h>
#include <stdlib.h>

#include "Vector.h"
#include "gba.h"

static void line(int x, int y, int end_x, int end_y, u8 color) {
  int dx = abs(end_x - x), dy = -abs(end_y - y), error = dx + dy;
  while (x != end_x || y != end_y) {
    m4_plot(back_page(), x, y, color);
    int twice = 2 * error;
    if (twice >= dy)
      error += dy, x += x < end_x ? 1 : -1;
    if (twice <= dx)
      error += dx, y += y < end_y ? 1 : -1;
  }
}

static void draw(float yaw, float pitch) {
  int x[8], y[8];
  for (int i = 0; i < 8; i++) {
    Vector corner = turned((Vector){i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1}, yaw, pitch);
    x[i] = lroundf(120 + 150 * corner.x / (corner.z + 4));
    y[i] = lroundf(80 + 150 * corner.y / (corner.z + 4));
  }
  dma_fill(back_page(), 0, SCREEN_WIDTH * SCREEN_HEIGHT);
  for (int i = 0; i < 8; i++)
    for (int axis = 0; axis < 3; axis++)
      if (!(i & 1 << axis))
        line(x[i], y[i], x[i | 1 << axis], y[i | 1 << axis], 1 + axis);
  vsync();
  flip_page();
}

int main(void) {
  float yaw = 0.3f, pitch = 0.2f;
  for (int axis = 0; axis < 3; axis++)
    BG_PALETTE[1 + axis] = 0x2108 | 31 << 5 * axis;
  REG_DISPCNT = MODE_4 | BG2_ENABLE;
  draw(yaw, pitch);
  for (;;) {
    u16 keys = keys_held();
    for (int i = 0; i < 6 && keys; i++)
      draw(yaw += keys & KEY_RIGHT ? M_PI / 40 : 0, pitch += keys & KEY_UP ? M_PI / 50 : 0);
  }
}
