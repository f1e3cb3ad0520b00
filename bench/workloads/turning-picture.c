// Turns and scales a texture in software, with a colour that is see-through.
#include <stdint.h>

#define SCREEN ((uint16_t*)0x06000000)

static uint16_t texture[32 * 32];
volatile int input = 181;

static void draw(int left, int top, int size, int cosine, int sine) {
  for (int y = 0; y < size; y++) {
    int u = -size / 2 * cosine - (y - size / 2) * sine;
    int v = -size / 2 * sine + (y - size / 2) * cosine;
    for (int x = 0; x < size; x++, u += cosine, v += sine) {
      uint16_t colour = texture[(v >> 8 & 31) * 32 + (u >> 8 & 31)];
      if (colour != 0) {
        SCREEN[(top + y) * 240 + left + x] = colour;
      }
    }
  }
}

int main(void) {
  for (int i = 0; i < 32 * 32; i++) {
    texture[i] = (i ^ i >> 5) & 4 ? i * 29 : 0;
  }
  int sum = 0;
  for (int i = 0; i < 3; i++) {
    draw(70 * i, 20, 56 + 4 * i, input + 20 * i, input - 50 * i);
  }
  for (int x = 0; x < 240; x++) {
    sum += SCREEN[40 * 240 + x];
  }
  return sum;
}
