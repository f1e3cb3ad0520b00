#include "segments.h"

typedef unsigned short Row[240];
#define SCREEN ((Row*)0x06000000)

static const struct {
  unsigned char x, y, width, height;
} segments[7] = {{0, 0, 12, 1},  {12, 0, 1, 12}, {12, 12, 1, 12}, {0, 24, 12, 1},
                 {0, 12, 1, 12}, {0, 0, 1, 12},  {0, 12, 12, 1}};

static const char lit[10] = "\x3F\x06\x5B\x4F\x66\x6D\x7D\x07\x7F\x6F";

void show_digit(int place, int digit, unsigned short color) {
  for (int i = 0; i < 7; i++)
    for (int y = 0; y < segments[i].height; y++)
      for (int x = 0; x < segments[i].width; x++)
        SCREEN[120 + segments[i].y + y][70 + 24 * place + segments[i].x + x] =
            lit[digit] >> i & 1 ? color : 0x0842;
}
