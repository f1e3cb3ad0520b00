#include "console.h"

#include <stdarg.h>
#include <stdio.h>

#define LOG_TEXT ((char*)0x04FFF600)
#define LOG_SEND (*(volatile unsigned short*)0x04FFF700)
#define LOG_SWITCH (*(volatile unsigned short*)0x04FFF780)

int log_open(void) {
  LOG_SWITCH = 0xC0DE;
  return LOG_SWITCH == 0x1DEA;
}

void log_line(const char* format, ...) {
  va_list values;
  va_start(values, format);
  vsnprintf(LOG_TEXT, 256, format, values);
  va_end(values);
  LOG_SEND = 0x0100 | 2;
}
