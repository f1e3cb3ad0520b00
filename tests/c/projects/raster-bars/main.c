// Interrupts do everything, through a table of handlers, while main sleeps.
#include "interrupts.h"

#define BACKDROP (*(volatile uint16_t*)0x05000000)

static volatile int phase, tint, split = 100;

// It has 272 cycles before the next line is drawn, and the BIOS takes many of them.
IN_FAST_RAM static void after_line(void) {
  int line = IO16(6);
  if (line % 16 == 0 && line < 160) {
    BACKDROP = ((line + phase) & 31) | tint;
  }
}

static void at_split(void) {
  tint ^= 20 << 10;
}

static void after_frame(void) {
  tint &= ~(31 << 10);
  phase++;
  split += ~IO16(0x130) & 0x40 ? -1 : 0;
  // Half-way between two bars, so that no race decides the picture.
  IO16(4) = (IO16(4) & 0xFF) | (split / 16 * 16 + 8) << 8;
}

static void on_key(void) {
  tint |= 24 << 5;
  IO16(0x132) = 0;
}

int main(void) {
  IO16(0) = 0;
  IO16(0x132) = 0x4001;
  interrupts_start();
  interrupts_add(VERTICAL_BLANK, after_frame);
  interrupts_add(HORIZONTAL_BLANK, after_line);
  interrupts_add(LINE_MATCH, at_split);
  interrupts_add(KEYPAD, on_key);
  for (;;) {
    asm volatile("swi 0x02" ::: "r0", "r1", "r2", "r3", "memory");
  }
}
