#include <gba.h>
#include <stdlib.h>

enum { EMPTY, BRICK, GRASS, STAR, TILE_COUNT };

// A number is a row of 8 pixels, and each hex digit is a palette
// index. The last digit is the leftmost pixel.
const u32 tiles[TILE_COUNT][8] = {
    [BRICK] = {0x11121111, 0x11121111, 0x11121111, 0x22222222,
               0x21111111, 0x21111111, 0x21111111, 0x22222222},
    [GRASS] = {0x03000300, 0x33303330, 0x33333333, 0x43343343,
               0x44444444, 0x21411141, 0x21111111, 0x22222222},
    [STAR] = {0, 0x00005000, 0x00055500, 0x00005000},
};
const u16 colors[] = {RGB15(3, 5, 13), RGB15(22, 10, 6),
                      RGB15(11, 5, 4), RGB15(10, 26, 8),
                      RGB15(4, 16, 6), RGB15(31, 30, 20)};

// In tiles, for every four columns.
const int heights[8] = {3, 3, 5, 7, 4, 2, 6, 4};
int scroll;

void build_maps(vu16* ground, vu16* sky) {
  for (int column = 0; column < 32; column++) {
    int top = 20 - heights[column / 4];
    ground[32 * top + column] = GRASS;
    for (int row = top + 1; row < 20; row++) {
      ground[32 * row + column] = BRICK;
    }
    sky[32 * (rand() % 13) + column] = STAR;
  }
}

int main(void) {
  dma_copy(BG_PALETTE, colors, sizeof colors);
  dma_copy(CHAR_BLOCK(0), tiles, sizeof tiles);
  build_maps(SCREEN_BLOCK(30), SCREEN_BLOCK(31));
  REG_BG0CNT = BG_CHAR_BLOCK(0) | BG_SCREEN_BLOCK(30);
  REG_BG1CNT = BG_CHAR_BLOCK(0) | BG_SCREEN_BLOCK(31);
  REG_DISPCNT = MODE_0 | BG0_ENABLE | BG1_ENABLE;

  while (1) {
    vsync();
    scroll++;
    REG_BG0HOFS = scroll;
    // What is far away moves more slowly.
    REG_BG1HOFS = scroll / 4;
  }
}
