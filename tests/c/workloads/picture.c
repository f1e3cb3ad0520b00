#include <stdint.h>

#define SCREEN ((volatile uint16_t*)0x06000000)

volatile int input = 7;

const uint16_t picture[32 * 32] = {1, 2, 3, [500] = 4};

int main(void) {
  int size = input + 25;
  for (int left = 0; left < 100; left += 20) {
    for (int y = 0; y < size; y++) {
      for (int x = 0; x < size; x++) {
        SCREEN[y * 240 + left + x] = picture[y * size + x];
      }
    }
  }
}
