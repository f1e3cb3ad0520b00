#include "interrupts.h"

#define ENABLED IO16(0x200)
#define RAISED IO16(0x202)
#define MASTER IO16(0x208)
// The last words of fast RAM, through its mirror.
#define RAISED_FOR_BIOS (*(volatile uint16_t*)0x03FFFFF8)
#define VECTOR (*(void (**)(void))0x03FFFFFC)

static void (*handlers[SOURCE_COUNT])(void);

IN_FAST_RAM static void dispatch(void) {
  unsigned raised = RAISED & ENABLED;
  RAISED = raised;
  RAISED_FOR_BIOS |= raised;
  for (int source = 0; raised != 0; source++, raised >>= 1) {
    if (raised & 1) {
      handlers[source]();
    }
  }
}

void interrupts_start(void) {
  VECTOR = dispatch;
  MASTER = 1;
}

void interrupts_add(enum Source source, void (*handler)(void)) {
  handlers[source] = handler;
  if (source <= LINE_MATCH) {
    IO16(4) |= 8 << source;
  }
  ENABLED |= 1 << source;
}
