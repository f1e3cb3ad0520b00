#include <gba.h>

#define IN_A_ROW 1

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE | OBJ_ENABLE;
  if (IN_A_ROW) REG_DISPCNT |= OBJ_1D_MAP;
  obj_hide_all();

  // Sixteen plain tiles, from blue to orange. // ja: 青からオレンジまで、1 色ずつのタイルを 16 枚作ります。
  for (int tile = 0; tile < 16; tile++) {
    int index = tile < 15 ? tile + 1 : 15;
    OBJ_PALETTE[index] = RGB15(2 * index, 20, 31 - 2 * index);
    dma_fill(OBJ_TILE(512 + tile), index * 0x1111, 32);
  }
  obj_set(0, ATTR0_Y(64), ATTR1_X(104) | ATTR1_SIZE(2),
          ATTR2_TILE(512));
  while (1) vsync();
}
