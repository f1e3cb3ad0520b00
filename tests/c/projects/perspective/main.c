// Mode 2. DMA gives the background a new matrix in every horizontal blank.
#include "floor.h"

EWRAM_DATA static LineMatrix lines[SCREEN_HEIGHT + 1] = {{.pa = 0}};

int main(void) {
  int x = 0, z = 0;
  floor_load();
  REG_DISPCNT = MODE_2 | BG2_ENABLE | WIN0_ENABLE;
  REG_WIN0H = SCREEN_WIDTH;
  REG_WIN0V = HORIZON << 8 | SCREEN_HEIGHT;
  REG_WININ = LAYER_BG(2);

  for (;;) {
    vsync();
    dma_start(0, &REG_BG2PA, &lines[1], 4 | DMA_32 | DMA_AT_HBLANK | DMA_REPEAT | DMA_DST_RELOAD);
    u16 keys = keys_held();
    x += keys & KEY_RIGHT ? 300 : keys & KEY_LEFT ? -300 : 0;
    z += keys & KEY_UP ? -500 : -60;
    floor_project(lines, x, z);
  }
}
