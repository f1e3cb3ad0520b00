#include <stdint.h>

#define IO16(offset) (*(volatile uint16_t*)(0x04000000 + (offset)))
#define IN_FAST_RAM __attribute__((section(".iwram"), long_call, target("arm")))

enum Source { VERTICAL_BLANK, HORIZONTAL_BLANK, LINE_MATCH, KEYPAD = 12, SOURCE_COUNT = 14 };

void interrupts_start(void);
void interrupts_add(enum Source source, void (*handler)(void));
