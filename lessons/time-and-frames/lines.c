#include <gba.h>

int main(void) {
  // With no layer on, the whole screen has one colour. // ja: どの面も表示しないと、画面全体が 1 色になります。
  REG_DISPCNT = MODE_0;
  while (1) {
    int shade = REG_VCOUNT / 8;
    BG_PALETTE[0] = RGB15(shade + 3, 8, 28 - shade);
  }
}
