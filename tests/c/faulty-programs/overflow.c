#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

int ints[] = {INT_MIN, -46341, -1, 1, 46341, INT_MAX};
long long wide[] = {LLONG_MIN, -3037000500, -1, 1, 3037000500, LLONG_MAX};

int main(void) {
  for (int i = 0; i < 6; i++) {
    printf("%d %d %lld\n", -ints[i], abs(ints[i]), -wide[i]);
    for (int j = 0; j < 6; j++) {
      int a = ints[i], b = ints[j];
      long long c = wide[i], d = wide[j];
      printf("%d %d %d %d %d ", a + b, a - b, a * b, a / b, a % b);
      printf("%lld %lld %lld %lld %lld\n", c + d, c - d, c * d, c / d, c % d);
    }
  }
}
