// Variable-length arrays, a back buffer too large for fast RAM, and the cartridge's save memory.
#include <string.h>

#include "life.h"

#define IO(offset) (*(volatile unsigned short*)(0x04000000 + (offset)))
#define SAVED ((volatile unsigned char*)0x0E000000)

enum { ROWS = 20, COLUMNS = 30 };

// Emulators look for this to tell the kind of save memory.
__attribute__((used, aligned(4))) static const char save_kind[] = "SRAM_V113";

static unsigned char picture[160][240] __attribute__((section(".sbss"), aligned(4)));
static unsigned char cells[ROWS][COLUMNS] = {[4] = {[5] = 1},       [5] = {[6] = 1},
                                             [6] = {[4] = 1, 1, 1}, [11] = {[18] = 1, 1},
                                             [12] = {[17] = 1, 1},  [13] = {[18] = 1}};

static void show(void) {
  for (int y = 0; y < ROWS; y++)
    for (int x = 0; x < COLUMNS; x++)
      memset(&picture[8 * y][8 * x], 1 + cells[y][x], 7);
  for (int y = 0; y < 160; y++)
    if (y % 8 != 0 && y % 8 != 7)
      memcpy(picture[y], picture[y - 1], sizeof *picture);
  memcpy((void*)0x06000000, picture, sizeof picture);
}

int main(void) {
  unsigned char* bytes = &cells[0][0];
  *(volatile unsigned*)0x05000000 = 0x1CE70000;
  *(volatile unsigned short*)0x05000004 = 0x03FF;
  IO(0) = 0x0404;
  for (;;) {
    show();
    while ((IO(0x130) & 0x301) == 0x301)
      ;
    int keys = ~IO(0x130);
    for (int i = 0; i < ROWS * COLUMNS && keys & 0x300; i++) {
      if (keys & 0x100)
        SAVED[i] = bytes[i];
      else
        bytes[i] = SAVED[i];
    }
    for (int i = 0; i < 4 && keys & 1; i++)
      life_step(ROWS, COLUMNS, cells);
    while (~IO(0x130) & 0x301)
      ;
  }
}
