#include <gba.h>
#include <stdio.h>

#define CYCLES 60000
#define REPORT 0

int done_line;

// Takes about this many cycles, and does nothing. // ja: 何もせずに、およそこのサイクル数だけ時間を使います。
void work(int cycles) {
  REG_TM0CNT = 0;
  REG_TM0CNT = TM_FREQ_64 | TM_ENABLE;
  while (REG_TM0D < cycles / 64) {}
}

int main(void) {
  REG_DISPCNT = MODE_0;
  while (1) {
    vsync();
    BG_PALETTE[0] = RGB15(31, 20, 0);
    work(CYCLES);
    done_line = REG_VCOUNT;
    BG_PALETTE[0] = RGB15(3, 5, 10);
    if (REPORT) break;
  }
  printf("%d", done_line);
}
