#include <stdint.h>
#include <stdio.h>

#define SCREEN ((volatile uint16_t*)0x06000000)

int main(void) {
  *(volatile uint32_t*)0x04000000 = 0x0403;
  SCREEN[0] = 0x1234;
  ((volatile uint32_t*)SCREEN)[1] = 0x56789ABC;
  SCREEN[4] = 0x7F00;
  SCREEN[38399] = SCREEN[0] + 1;
  printf("%x %x %x %x %x\n", SCREEN[2], SCREEN[3], SCREEN[4], SCREEN[38399],
         *(volatile uint8_t*)0x04000001);
}
