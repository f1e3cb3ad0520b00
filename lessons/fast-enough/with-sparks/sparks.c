#include "game.h"

struct Spark {
  float x, y, dx, dy; // in pixels // ja: 単位はピクセル
  int dot;            // where it is drawn // ja: 描いてある場所
};

static struct Spark sparks[SPARK_COUNT];

// x and y are pixels. dx and dy are 256ths of one. // ja: x と y はピクセル、dx と dy はその 256 分の 1 が単位です。
void place_spark(int i, int x, int y, fix dx, fix dy) {
  sparks[i].x = x;
  sparks[i].y = y;
  sparks[i].dx = dx / 256.0f;
  sparks[i].dy = dy / 256.0f;
}

void move_sparks(int age) {
  for (int i = 0; i < SPARK_COUNT; i++) {
    struct Spark* spark = &sparks[i];
    spark->dy += 0.0625f; // gravity // ja: 重力
    spark->x += spark->dx;
    spark->y += spark->dy;
    int x = (int)spark->x;
    int y = (int)spark->y;
    x += sine(i + 2 * age) >> 7; // a shimmer // ja: ゆらぎ

    // It is drawn only on black, so it spoils nothing. // ja: 黒いところにだけ描くので、ほかの絵を壊しません。
    if (VRAM[spark->dot] == SPARK_COLOR)
      VRAM[spark->dot] = 0;
    if (x < 0 || x >= 240 || y < 10 || y >= 150) continue;
    spark->dot = y * 240 + x;
    if (VRAM[spark->dot] == 0)
      VRAM[spark->dot] = SPARK_COLOR;
  }
}
