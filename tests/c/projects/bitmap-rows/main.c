// Changes a few pixels of a bitmap in each frame. The keys make lines show other rows than their
// own.
#include <stdint.h>

#define IO16(offset) (*(volatile uint16_t*)(0x04000000 + (offset)))
#define IO32(offset) (*(volatile uint32_t*)(0x04000000 + (offset)))
#define PALETTE ((volatile uint16_t*)0x05000000)
#define SCREEN ((volatile uint16_t*)0x06000000)
#define SPRITES ((volatile uint16_t*)0x07000000)

enum { A = 1, B = 2, START = 8, RIGHT = 16, LEFT = 32, UP = 64, DOWN = 128 };

static void wait_for_vblank(void) {
  while (IO16(6) >= 160) {
  }
  while (IO16(6) < 160) {
  }
}

// RegisterRamReset, which also blanks the display.
static void clear_video_memory(void) {
  register int parts asm("r0") = 8;
  asm volatile("swi 0x01" : "+r"(parts) : : "r1", "r2", "r3", "memory");
}

static void set_display(int keys) {
  int mode = 3;
  if (keys & A) {
    mode = 4;
  } else if (keys & B) {
    mode = 5;
  }
  IO16(0x00) = mode | 0x1440;
  // The bitmap is moved, stretched, sheared or in large blocks.
  IO32(0x2C) = keys & UP ? 9 << 8 : 0;
  IO16(0x26) = keys & DOWN ? 128 : 256;
  IO16(0x24) = keys & LEFT ? 40 : 0;
  IO16(0x0C) = keys & RIGHT ? 0x40 : 0;
}

int main(void) {
  for (int color = 1; color < 512; color++) {
    PALETTE[color] = color * 123;
  }
  IO16(0x4C) = 0x33;
  SPRITES[0] = 100;
  SPRITES[1] = 50;
  SPRITES[2] = 512;

  for (int frame = 0;; frame++) {
    wait_for_vblank();
    int keys = ~IO16(0x130);
    if (keys & START) {
      clear_video_memory();
    }
    set_display(keys);
    for (int x = 0; x < 4; x++) {
      SCREEN[frame * 4 % 64 * 240 + frame * 2 + x] = 0x7FFF - frame;
    }
    // A part of the sprite's picture.
    if (frame % 7 == 0 && frame < 60) {
      SCREEN[0xA000 + frame % 16] = 0x1234;
    }
  }
}
