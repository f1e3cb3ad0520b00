#include "console.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>

static const uint16_t font['Z' + 1] = {
#include "font.dat"
};

void console_open(void) {
  // Three bits of the font, as pixels of a tile's row.
  static const uint32_t rows[8] = {0, 0x110000, 0x1100, 0x111100, 0x11, 0x110011, 0x1111, 0x111111};
  volatile uint32_t* tiles = (uint32_t*)0x06000000;
  for (unsigned c = '-'; c < COUNT(font); c++)
    for (int y = 0; y < 5; y++)
      tiles[8 * c + y] = rows[font[c] >> (12 - 3 * y) & 7];
  *(volatile uint32_t*)0x05000000 = 0x7FFF2000;
  *(volatile uint16_t*)0x04000008 = 31 << 8;
  *(volatile uint16_t*)0x04000000 = 0x0100;
}

static volatile uint16_t* put_text(volatile uint16_t* cell, const char* text) {
  while (*text)
    *cell++ = toupper((unsigned char)*text++);
  return cell;
}

void console_print(int row, const char* format, ...) {
  volatile uint16_t* const start = (uint16_t*)0x0600F800 + 32 * row;
  volatile uint16_t* cell = start;
  char digits[12];
  va_list values;
  va_start(values, format);
  for (; *format; format++) {
    switch (*format == '%' ? *++format : 0) {
    case 'd':
    case 'x':
      cell = put_text(cell, itoa(va_arg(values, int), digits, *format == 'd' ? 10 : 16));
      break;
    case 'f':
      cell = put_text(cell, itoa(va_arg(values, double), digits, 10));
      break;
    case 's':
      cell = put_text(cell, va_arg(values, const char*));
      break;
    default:
      *cell++ = toupper((unsigned char)*format);
    }
  }
  va_end(values);
  while (cell < start + 30)
    *cell++ = ' ';
}
