#include "lib.h"

extern const u16 glyphs[];

volatile u16* screen = (volatile u16*)0x6000000;

void waitForBlank(void) {
  while (SCAN_LINE >= 160)
    ;
  while (SCAN_LINE < 160)
    ;
}

void fillRectangle(int row, int column, int width, int height, volatile u16 color) {
  for (int r = 0; r < height; r++) {
    CHANNELS[3].from = &color;
    CHANNELS[3].to = &screen[AT(row + r, column)];
    CHANNELS[3].control = width | SAME_SOURCE | START_COPY;
  }
}

void drawPicture(int row, int column, int width, int height, const u16* picture) {
  for (int r = 0; r < height; r++) {
    CHANNELS[3].from = picture + r * width;
    CHANNELS[3].to = screen + AT(row + r, column);
    CHANNELS[3].control = width | START_COPY;
  }
}

void drawText(int row, int column, char* text, u16 color) {
  for (; *text; text++, column += 4) {
    u16 glyph = *text == ' ' ? 0 : glyphs[*text <= '9' ? *text - '0' : *text - 'A' + 10];
    for (int r = 0; r < 5; r++) {
      for (int c = 0; c < 3; c++, glyph <<= 1) {
        if (glyph & 040000) {
          screen[AT(row + r, column + c)] = color;
        }
      }
    }
  }
}
