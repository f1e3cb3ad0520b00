#include <stdint.h>

#define SCREEN ((volatile uint16_t*)0x06000000)

volatile int input = 7;

int main(void) {
  uint16_t color = input;
  for (int i = 0; i < 240 * 160; i++) {
    SCREEN[i] = color;
  }
}
