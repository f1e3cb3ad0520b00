#include <gba.h>
#include "dots.h"

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  while (1) {
    vsync();
    move_orange();
    move_blue();
  }
}
