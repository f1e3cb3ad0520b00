#include "game.h"

static const u16 ball_colors[4] = {
  0,                 // 0 is always transparent // ja: 0 は必ず透明
  RGB15(31, 20, 0),  // 1
  RGB15(31, 31, 24), // 2
  RGB15(18, 8, 0),   // 3
};

static const u32 ball_tile[8] = {
  0x00000000,
  0x00000000,
  0x00000000,
  0x00011000,
  0x00011000,
  0x00000000,
  0x00000000,
  0x00000000,
};

void start_graphics(void) {
  REG_DISPCNT |= OBJ_ENABLE | OBJ_1D_MAP;
  obj_hide_all();
  for (int i = 0; i < 4; i++) OBJ_PALETTE[i] = ball_colors[i];
  vu32* rows = (vu32*)OBJ_TILE(512);
  for (int y = 0; y < 8; y++) rows[y] = ball_tile[y];
}

void draw_graphics(void) {
  int x = 116;
  int y = 100;
  obj_set(0, ATTR0_Y(y), ATTR1_X(x), ATTR2_TILE(512));
}
