// Cascaded timers and a timer's interrupt, built as ARM code so that any function can be a handler.
#include "segments.h"

typedef volatile unsigned short Register;

struct Timer {
  Register value, control;
};

#define TIMERS ((struct Timer*)0x04000100)
#define IO(offset) (*(Register*)(0x04000000 + offset))
#define HANDLER (*(unsigned int*)0x03007FFC)

enum { EVERY_1024 = 3, CASCADE = 4, INTERRUPT = 0x40, RUN = 0x80 };

volatile int laps;
volatile char is_blank;

void handler() {
  IO(0x208) = 0;
  if (IO(0x202) & 1 << 5)
    laps++;
  if (IO(0x202) & 1)
    is_blank = 1;
  IO(0x202) = IO(0x202);
  IO(0x208) = 1;
}

// A tick is a little over three frames, and a lap is ten ticks.
void start(void) {
  TIMERS[1].control = TIMERS[2].control = 0;
  TIMERS[1].value = -832;
  TIMERS[2].value = -10;
  TIMERS[2].control = RUN | CASCADE | INTERRUPT;
  TIMERS[1].control = RUN | EVERY_1024;
}

void main(void) {
  IO(0) = 0x0403;
  IO(4) = 8;
  HANDLER = (unsigned int)handler;
  IO(0x200) = 1 << 5 | 1;
  IO(0x208) = 1;

  for (;;) {
    for (is_blank = 0; !is_blank;)
      ;
    if (!(IO(0x130) & 1) && !(TIMERS[1].control & RUN))
      start();
    if (!(IO(0x130) & 2))
      TIMERS[1].control &= ~RUN;
    int ticks = TIMERS[2].control ? TIMERS[2].value - 0xFFF6 : 0;
    show_digit(0, laps % 10, 0x03FF);
    show_digit(1, ticks, TIMERS[1].control & RUN ? 0x03E0 : 0x001F);
  }
}
