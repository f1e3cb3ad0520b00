#include <stdint.h>

#define SCREEN ((volatile uint16_t*)0x06000000)

volatile int input = 7;

const uint8_t glyphs[4][8] = {{0x18, 0x24, 0x42, 0x7E, 0x42, 0x42}, {0x7C, 0x42, 0x7C, 0x42, 0x7C}};

int main(void) {
  for (int i = 0; i < 28; i++) {
    const uint8_t* glyph = glyphs[i * input & 3];
    for (int y = 0; y < 8; y++) {
      for (int x = 0; x < 8; x++) {
        if (glyph[y] & 0x80 >> x) {
          SCREEN[y * 240 + 8 * i + x] = 0x7FFF;
        }
      }
    }
  }
}
