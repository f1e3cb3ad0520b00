#include <stdint.h>

#define SCREEN ((volatile uint16_t*)0x06000000)

volatile int input = 7;

void plot(int x, int y, uint8_t color) {
  volatile uint16_t* pair = &SCREEN[(y * 240 + x) / 2];
  if (x & 1) {
    *pair = (*pair & 0x00FF) | color << 8;
  } else {
    *pair = (*pair & 0xFF00) | color;
  }
}

int main(void) {
  int size = input * 6;
  for (int y = 0; y < size; y++) {
    for (int x = 0; x < size; x++) {
      plot(x, y, x + y);
    }
  }
}
