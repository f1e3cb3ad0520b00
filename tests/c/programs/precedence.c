#include <stdio.h>

int main(void) {
  int a = 2, b = 3, c = 4;
  printf("%d %d\n", a + b * c, a << b + 1);
  printf("%d %d\n", a | b ^ c & a, !a + b);
  printf("%d %d %d\n", a - b - c, c / a / a, -a * -b);
  printf("%d\n", a || b && 0);
}
