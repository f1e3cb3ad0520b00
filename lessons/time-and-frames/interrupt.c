#include <gba.h>

#define ALLOW 1
#define SLEEP 0

volatile int frames;

void on_interrupt(u16 sources) {
  frames++;
  int x = frames % 240;
  u16 color = frames / 240 % 2 ? 0 : RGB15(31, 20, 0);
  for (int y = 72; y < 88; y++) VRAM[y * 240 + x] = color;
}

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  irq_init(on_interrupt);
  if (ALLOW) irq_enable(IRQ_VBLANK);
  while (1) {
    if (SLEEP) VBlankIntrWait();
  }
}
