// A hundred sprites over a scrolling background, with DMA, an interrupt and two kinds of sound.
// `make bench` times it too.
#include "swarm.h"

static s8 buzz[512] ALIGN4;

static void restart_buzz(u16 sources) {
  dma_start(1, &REG_FIFO_A, buzz, DMA_32 | DMA_AT_FIFO | DMA_REPEAT | DMA_DST_FIXED);
}

static void load(void) {
  static const u32 bee[8] = {0x00220000, 0x00222000, 0x01313100, 0x11313130,
                             0x11313130, 0x01313100, 0,          0};
  dma_copy(OBJ_TILES, bee, sizeof bee);
  dma_copy(CHAR_BLOCK(0), bee, sizeof bee);
  for (int i = 0; i < 4; i++) {
    OBJ_PALETTE[16 * i + 1] = RGB15(31, 31 - 6 * i, 0);
    OBJ_PALETTE[16 * i + 2] = RGB15(28, 28, 31);
    BG_PALETTE[i] = RGB15(2, 10 + i, 4);
  }
  REG_BG0CNT = BG_SCREEN_BLOCK(8) | BG_PRIORITY(1);
  for (unsigned i = 0; i < sizeof buzz; i++)
    buzz[i] = i % 76 - 38;
}

int main(void) {
  int x = 120, y = 80;
  load();
  swarm_start();
  sound_init();
  REG_SOUNDCNT_H |= SOUND_A_ENABLE;
  // 304 samples a frame.
  REG_TM0D = -924;
  REG_TM0CNT = TM_ENABLE;
  irq_init(restart_buzz);
  irq_enable(IRQ_VBLANK);
  REG_DISPCNT = MODE_0 | BG0_ENABLE | OBJ_ENABLE | OBJ_1D_MAP;

  for (;;) {
    VBlankIntrWait();
    dma_copy(OAM, shadow, sizeof shadow);
    REG_BG0HOFS = x;
    REG_BG0VOFS = y;
    u16 keys = keys_held();
    x += 2 * (!!(keys & KEY_RIGHT) - !!(keys & KEY_LEFT));
    y += 2 * (!!(keys & KEY_DOWN) - !!(keys & KEY_UP));
    int arrivals = swarm_fly(x, y);
    if (arrivals > 0)
      sound_tone(330 + 110 * arrivals, 1);
  }
}
