// Sampled sound by DMA, stopped from an interrupt, beside the tone and noise channels. Lamps show
// what is playing.
#include "sound.h"

static signed char hum[2048] __attribute__((aligned(4)));

static void lamp(int row, int length, unsigned short color) {
  volatile unsigned short* pixels = (unsigned short*)0x06000000 + 240 * row;
  for (int x = 0; x < 60; x++)
    pixels[90 + x] = pixels[330 + x] = x < length ? color : 0x1084;
}

int main() {
  static const signed char wave[8] = {0, 60, 100, 60, 0, -60, -100, -60};
  unsigned short before = 0;
  for (unsigned i = 0; i < sizeof hum; i++)
    hum[i] = wave[i % 8];
  IO(0) = 0x0403;
  setUpSound();

  while (1) {
    // A line after the interrupt, so that its work is done.
    while (IO(6) == 162)
      ;
    while (IO(6) != 162)
      ;
    unsigned short now = ~IO(0x130), pressed = now & ~before;
    before = now;
    if (pressed & 1)
      playSamples(hum, sizeof hum, 11025, 2);
    if (pressed & 2)
      playNote(440);
    if (pressed & 8)
      playNoise();
    lamp(60, music.isPlaying ? 5 * music.frames : 0, 0x03E0 >> music.loops);
    lamp(70, IO(0x84) & 2 ? 60 : 0, 0x03FF);
    lamp(80, IO(0x84) & 8 ? 60 : 0, 0x7C1F);
  }
}
