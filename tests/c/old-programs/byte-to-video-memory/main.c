#include <stdint.h>
#include <stdio.h>

#define SCREEN ((volatile uint16_t*)0x06000000)

int main(void) {
  *(volatile uint32_t*)0x04000000 = 0x0403;
  ((volatile uint8_t*)SCREEN)[9] = 0x7F;
  printf("%x\n", SCREEN[4]);
}
