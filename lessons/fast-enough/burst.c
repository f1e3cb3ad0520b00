#include <gba.h>
#include <math.h>
#include <stdlib.h>

#define TABLE 0
#define FIXED 0
#define IN_IWRAM 0
#define EVEN 0

#define COUNT 400
#define COLOR RGB15(31, 27, 13)

#if FIXED
typedef int Number;
#define FROM_256THS(n) (n)
#define PIXEL(n) ((n) >> 8)
#else
typedef float Number;
#define FROM_256THS(n) ((n) / 256.0f)
#define PIXEL(n) ((int)(n))
#endif

#define GRAVITY FROM_256THS(8)

static struct Spark {
  Number x, y, dx, dy;
  int dot;
} sparks[COUNT];
static int table[64];

static int work_out_sine(int angle) {
  return 256 * sinf((angle & 63) * (6.2832f / 64));
}

static int sine(int angle) {
  return TABLE ? table[angle & 63] : work_out_sine(angle);
}

static void start_spark(struct Spark* spark) {
  int dx, dy;
  if (EVEN) {
    do {
      dx = (rand() & 1023) - 512;
      dy = (rand() & 1023) - 512;
    } while (dx * dx + dy * dy > 512 * 512);
  } else {
    int angle = rand() & 63, speed = rand() & 511;
    dx = speed * table[(angle + 16) & 63] >> 8;
    dy = speed * table[angle] >> 8;
  }
  spark->x = FROM_256THS(120 << 8);
  spark->y = FROM_256THS(64 << 8);
  spark->dx = FROM_256THS(dx);
  spark->dy = FROM_256THS(dy);
}

#if IN_IWRAM
IWRAM_CODE
#endif
void move_sparks(int age) {
  for (int i = 0; i < COUNT; i++) {
    struct Spark* spark = &sparks[i];
    spark->dy += GRAVITY;
    spark->x += spark->dx;
    spark->y += spark->dy;
    int x = PIXEL(spark->x) + (sine(i + 2 * age) >> 7);
    int y = PIXEL(spark->y);
    if (VRAM[spark->dot] == COLOR) VRAM[spark->dot] = 0;
    if (x < 0 || x >= 240 || y < 0 || y >= 160) continue;
    spark->dot = y * 240 + x;
    if (VRAM[spark->dot] == 0) VRAM[spark->dot] = COLOR;
  }
}

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  for (int i = 0; i < 64; i++) table[i] = work_out_sine(i);
  while (1) {
    for (int i = 0; i < COUNT; i++) start_spark(&sparks[i]);
    for (int age = 0; age < 120; age++) {
      vsync();
      move_sparks(age);
    }
  }
}
