#include <stdio.h>

unsigned short speed = -1.5 * 256;
short far = 40000.0, near = -40000.0;
unsigned char shade = 300.0;
int gone = 1 << 32, sign = -8 >> 40;

*first() {
  static int number = 7;
  return &number;
}

int main(void) {
  printf("%d %d %d %d %d %d %d\n", speed, far, near, shade, gone, sign, *first());
}
