#ifndef SOUND_H
#define SOUND_H

#define IO(offset) (*(volatile unsigned short*)(0x04000000 + (offset)))
#define IO32(offset) (*(volatile unsigned*)(0x04000000 + (offset)))

typedef struct {
  const signed char* samples;
  int length, rate, loops;
  int isPlaying, frames, duration;
} SOUND;

SOUND music;

void setUpSound();
void playSamples(const signed char* samples, int length, int rate, int loops);
void playNote(int hertz);
void playNoise();

#endif
