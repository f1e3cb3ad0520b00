#include "sound.h"

static void stopSamples() {
  IO32(0xC4) = 0;
  IO(0x102) = 0;
  music.isPlaying = 0;
}

// DMA knows no length. It runs on past the last sample until this stops it.
static void afterFrame() {
  IO(0x208) = 0;
  if (music.isPlaying && ++music.frames > music.duration) {
    stopSamples();
    if (music.loops > 0)
      playSamples(music.samples, music.length, music.rate, music.loops - 1);
  }
  IO(0x202) = 1;
  IO(0x208) = 1;
}

void setUpSound() {
  IO(0x84) = 0x0080;
  IO(0x80) = 0xFF77;
  IO(0x82) = 0x0B06;
  *(unsigned*)0x03007FFC = afterFrame;
  IO(0x04) |= 8;
  IO(0x200) |= 1;
  IO(0x208) = 1;
}

void playSamples(const signed char* samples, int length, int rate, int loops) {
  stopSamples();
  IO32(0xBC) = (unsigned)samples;
  IO32(0xC0) = 0x040000A0;
  IO32(0xC4) = 0xB6400000;
  IO(0x100) = -(16777216 / rate);
  IO(0x102) = 0x80;
  music = (SOUND){samples, length, rate, loops, 1, 0, 59.727 * length / rate};
}

// These two end by themselves, after a quarter and an eighth of a second.
void playNote(int hertz) {
  IO(0x68) = 0xF080;
  IO(0x6C) = 0xC000 | (2048 - 131072 / hertz);
}

void playNoise() {
  IO(0x78) = 0xF020;
  IO(0x7C) = 0xC032;
}
