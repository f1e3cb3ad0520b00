#include <gba.h>

#define AS_SPRITES 1
#define TILE 512

static const u32 art[8] = {
  0x00111100, 0x01111210, 0x11112221, 0x11111211,
  0x11111111, 0x11111111, 0x01111110, 0x00111100,
};

// Goes from 0 to `most`, and back again. // ja: 0 と most の間を往復します。
static int sway(int time, int most) {
  int place = time % (2 * most);
  return place < most ? place : 2 * most - place;
}

static void draw_square(int x, int y, u16 color) {
  for (int row = y; row < y + 8; row++)
    dma_fill(&VRAM[row * 240 + x], color, 2 * 8);
}

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE | OBJ_ENABLE | OBJ_1D_MAP;
  for (int y = 0; y < 160; y++) {
    u16 sky = RGB15(2 + y / 16, 6 + y / 12, 20 - y / 20);
    dma_fill(&VRAM[y * 240], sky, 2 * 240);
  }
  obj_hide_all();
  dma_copy(OBJ_TILE(TILE), art, sizeof art);
  for (int bank = 0; bank < 6; bank++) {
    OBJ_PALETTE[16 * bank + 1] = RGB15(31, 28 - 4 * bank, 4 * bank);
    OBJ_PALETTE[16 * bank + 2] = 0x7FFF;
  }

  int x[6] = {0}, y[6] = {0};
  for (int time = 0;; time++) {
    vsync();
    for (int i = 0; i < 6; i++) {
      if (!AS_SPRITES) draw_square(x[i], y[i], 0);
      x[i] = sway(time + 70 * i, 232);
      y[i] = sway(time + 110 * i, 152);
      if (AS_SPRITES)
        obj_set(i, ATTR0_Y(y[i]), ATTR1_X(x[i]),
                ATTR2_TILE(TILE) | ATTR2_PALETTE(i));
      else
        draw_square(x[i], y[i], RGB15(31, 28, 0));
    }
  }
}
