#include "floor.h"

static int distances[SCREEN_HEIGHT];

void floor_load(void) {
  static const u16 colors[] = {RGB15(10, 18, 31), RGB15(4, 20, 4), RGB15(28, 28, 20), 31};
  dma_copy(BG_PALETTE, colors, sizeof colors);
  for (int tile = 1; tile < 4; tile++)
    dma_fill(CHAR_BLOCK(0) + 32 * tile, tile * 0x0101, 64);
  // An affine map has a byte a tile.
  for (int i = 0; i < 16 * 8; i++)
    SCREEN_BLOCK(8)[i] = i % 37 == 0 ? 0x0303 : i & 8 ? 0x0102 : 0x0201;
  REG_BG2CNT = BG_SCREEN_BLOCK(8) | BG_WRAP;
  for (int line = HORIZON; line < SCREEN_HEIGHT; line++)
    distances[line] = (16 << 8) / (line - HORIZON + 4);
}

IWRAM_CODE void floor_project(LineMatrix lines[static SCREEN_HEIGHT + 1], int x, int z) {
  for (int line = HORIZON; line < SCREEN_HEIGHT; line++) {
    int distance = distances[line];
    lines[line].pa = distance;
    lines[line].x = x - SCREEN_WIDTH / 2 * distance;
    lines[line].y = z - 128 * distance;
  }
}
