// A small block breaker that plays itself. // ja: ひとりでに動く、小さなブロック崩しです。
#include <gba.h>

#define CARELESS 0
#define SERVE_AGAIN 1

enum { SERVE, PLAY, LOST } state;
int lives = 3;

static void box(int x, int y, int w, int h, u16 color) {
  for (int row = y; row < y + h; row++)
    dma_fill(&VRAM[row * 240 + x], color, 2 * w);
}

// This one finds blocks by looking at the screen. // ja: このプログラムは、画面の色を見てブロックを探します。
static int breaks(int x, int y) {
  if (y < 24 || y >= 60 || x < 4 || x >= 238) return 0;
  int left = x - (x - 4) % 26, top = y - y % 12;
  if (VRAM[top * 240 + left + 12] == 0) return 0;
  box(left, top, 24, 10, 0);
  return 1;
}

static void fill_field(void) {
  for (int i = 0; i < 27; i++) {
    u16 color = RGB15(31 - i / 9 * 11, 10 + i / 9 * 7,
                      12 + i / 9 * 8);
    box(4 + i % 9 * 26, 24 + i / 9 * 12, 24, 10, color);
  }
}

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  box(0, 8, 240, 2, RGB15(10, 14, 24));
  fill_field();
  int x = 120, y = 146, dx = 1, dy = -2;
  int racket = 100, wait = 40, broken = 0;
  while (1) {
    vsync();
    box(x - 2, y - 2, 4, 4, 0);
    box(racket, 150, 40, 4, 0);
    if (state == SERVE) {
      x = racket + 20;
      y = 146;
      dy = -2;
      if (--wait == 0) state = PLAY;
    } else if (state == PLAY && y < 156) {
      if (x + dx < 2 || x + dx > 238) dx = -dx;
      if (breaks(x + dx, y + 2 * dy)) {
        broken++;
        dy = -dy;
      } else if (y + dy < 12) {
        dy = -dy;
      }
      if (!CARELESS && y + dy > 148) dy = -dy;
      if (broken == 27 && y > 100) {
        broken = 0;
        fill_field();
      }
      x += dx;
      y += dy;
      if (!CARELESS) racket = x * 5 / 6;
    } else if (state == PLAY) {
      lives--;
      wait = 40;
      if (SERVE_AGAIN) state = SERVE;
      if (lives == 0) state = LOST;
    }
    box(racket, 150, 40, 4, 0x7FFF);
    box(x - 2, y - 2, 4, 4, RGB15(31, 31, 0));
    for (int i = 0; i < 3; i++) {
      u16 color = i < lives ? RGB15(31, 31, 0) : 0;
      box(218 + 7 * i, 2, 5, 4, color);
    }
  }
}
