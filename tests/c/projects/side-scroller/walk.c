/* One file in mode 0, with a pointer for each register. It is built with no optimisation, and a
 * delay loop sees it through the blank. */
#include "scenery.h"
#include "walker.h"

volatile unsigned long* display = (volatile unsigned long*)0x4000000;
volatile unsigned short* line = (volatile unsigned short*)0x4000006;
volatile unsigned short* layers = (volatile unsigned short*)0x4000008;
volatile short* ground_scroll = (unsigned short*)0x4000010;
volatile short* cloud_scroll = (unsigned short*)0x4000014;
volatile unsigned int* dma = (volatile unsigned int*)0x40000D4;
volatile unsigned short* pad = (volatile unsigned short*)0x4000130;

struct Object {
  unsigned short y, x, tile, unused;
};

struct Object objects[128];

struct Walker {
  struct Object* object;
  int x, y, rise, steps;
};

void copy_halves(unsigned short* to, unsigned short* from, int count) {
  dma[0] = (unsigned int)from;
  dma[1] = (unsigned int)to;
  dma[2] = count | 0x80000000;
}

volatile unsigned short* map(unsigned long number) {
  return (volatile unsigned short*)(0x6000000 + number * 0x800);
}

unsigned char is_down(unsigned short key) {
  return (*pad & key) == 0;
}

void load_scenery() {
  volatile unsigned short* tiles = map(0);
  unsigned short* pairs = (unsigned short*)scenery_data;
  for (int i = 0; i < scenery_width * scenery_height / 2; i++) {
    tiles[i] = pairs[i];
  }
  copy_halves((unsigned short*)0x5000000, (unsigned short*)scenery_palette, 256);
  for (int column = 0; column < 32; column++) {
    map(16)[17 * 32 + column] = 2;
    map(16)[18 * 32 + column] = map(16)[19 * 32 + column] = 1 | (column & 3) << 10;
    map(17)[(2 + column * 5 % 7) * 32 + column] = column % 3 ? 0 : 3;
  }
  layers[0] = 0 | (1 << 7) | (16 << 8);
  layers[1] = 1 | (1 << 7) | (17 << 8);
}

void load_walker() {
  copy_halves((unsigned short*)0x5000200, (unsigned short*)walker_palette, 256);
  copy_halves((unsigned short*)0x6010000, (unsigned short*)walker_data,
              walker_width * walker_height / 2);
  for (int i = 0; i < 128; i++) {
    objects[i].y = 160;
  }
}

void move(struct Walker* walker) {
  int direction = is_down(1 << 4) - is_down(1 << 5);
  walker->x += direction * 2;
  walker->steps += direction != 0;
  if (is_down(1) && walker->y == 128 << 8) {
    walker->rise = 1200;
  }
  walker->y -= walker->rise;
  walker->rise -= 70;
  if (walker->y >= 128 << 8) {
    walker->y = 128 << 8;
    walker->rise = 0;
  }
  walker->object->y = walker->y >> 8 | 1 << 13;
  walker->object->x = 116 | (direction < 0) << 12;
  walker->object->tile = walker->steps / 4 % 2 * 2;
}

void pause(unsigned int hundreds) {
  for (int i = 0; i < hundreds * 100; i++)
    ;
}

int main() {
  struct Walker walker = {&objects[0], 0, 128 << 8};
  *display = 0x0100 | 0x0200 | 0x1000 | 0x0040;
  load_scenery();
  load_walker();

  while (1) {
    while (*line < 160) {
    }
    move(&walker);
    *ground_scroll = walker.x;
    *cloud_scroll = walker.x / 3;
    copy_halves((unsigned short*)0x7000000, (unsigned short*)objects, 128 * 4);
    pause(25);
  }
}

void ignore() {}

/* the start-up code of some tool chains asks for this */
void (*const IntrTable[3])() = {ignore, ignore, ignore};
