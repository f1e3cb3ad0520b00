#include <gba.h>

#define LATE 0

int turns;
int seconds;

void draw_bar(int y, int width, u16 color) {
  for (int row = y; row < y + 16; row++)
    dma_fill(&VRAM[row * 240], color, 2 * width);
}

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  REG_TM2D = 65536 - 16384;
  REG_TM2CNT = TM_FREQ_1024 | TM_ENABLE;
  REG_TM3CNT = TM_CASCADE | TM_ENABLE;
  while (1) {
    vsync();
    if (LATE) vsync(); // as if the work took over a frame // ja: 処理が 1 フレームを超えたつもり
    turns++;
    seconds = REG_TM3D;
    draw_bar(50, turns / 60 % 7 * 40, RGB15(31, 20, 0));
    draw_bar(94, seconds % 7 * 40, RGB15(10, 22, 31));
  }
}
