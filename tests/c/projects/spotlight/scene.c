#include <gba.h>

static void make_tile(vu16* tile, u16 even_rows, u16 odd_rows) {
  for (int i = 0; i < 16; i++)
    tile[i] = i & 4 ? odd_rows : even_rows;
}

void load_scene(void) {
  for (int i = 1; i < 16; i++)
    BG_PALETTE[i] = OBJ_PALETTE[16 - i] = RGB15(2 * i, 31 - 2 * i, i * 11 % 32);
  make_tile(CHAR_BLOCK(0) + 16, 0x1234, 0x5678);
  make_tile(CHAR_BLOCK(0) + 32, 0xFF00, 0x00CC);
  for (int i = 0; i < 16; i++)
    make_tile(OBJ_TILE(i), 0x1111, 0x2200);
  dma_fill(SCREEN_BLOCK(30), 1, 2048);
  dma_fill(SCREEN_BLOCK(31), 2, 2048);
  REG_BG0CNT = BG_SCREEN_BLOCK(31) | BG_PRIORITY(0);
  REG_BG1CNT = BG_SCREEN_BLOCK(30) | BG_PRIORITY(1) | BG_MOSAIC;

  obj_hide_all();
  obj_set(0, ATTR0_Y(20) | ATTR0_WINDOW, ATTR1_X(190) | ATTR1_SIZE(2), 0);
  obj_set(1, ATTR0_Y(70) | ATTR0_BLEND | ATTR0_MOSAIC, ATTR1_X(90) | ATTR1_SIZE(2), 0);
}
