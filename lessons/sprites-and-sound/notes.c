#include <gba.h>

#define EVERY_FRAME 0

int hertz;

int main(void) {
  static const int scale[4] = {440, 550, 660, 880};
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  sound_init();
  for (int time = 0;; time++) {
    vsync();
    hertz = scale[time / 45 % 4];
    if (EVERY_FRAME || time % 45 == 0) sound_tone(hertz, 2);

    // A sketch of the wave, which fades as the note does. // ja: 波の形の略図です。音と一緒に小さくなります。
    int height = EVERY_FRAME ? 24 : 24 - time % 45;
    if (height < 0) height = 0;
    dma_fill(&VRAM[55 * 240], 0, 2 * 240 * 51);
    for (int x = 0; x < 240; x++) {
      int y = x * hertz >> 13 & 1 ? 80 + height : 80 - height;
      VRAM[y * 240 + x] = RGB15(31, 20, 0);
    }
  }
}
