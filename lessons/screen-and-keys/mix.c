#include <gba.h>
#include <stdio.h>

#define RED 31
#define GREEN 0
#define BLUE 0

u16 color = RGB15(RED, GREEN, BLUE);

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  printf("%d", color);
  dma_fill(VRAM + 40 * 240, color, 2 * 80 * 240);
  while (1) {}
}
