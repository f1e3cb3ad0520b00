#include <stdio.h>

int dividends[] = {0, 1, -1, 77, -2147483647 - 1, 2147483647};
int zero;

int main(void) {
  for (int i = 0; i < 6; i++) {
    int n = dividends[i];
    unsigned bits = n;
    long long wide = n * 5LL;
    unsigned long long wide_bits = wide;
    printf("%d %d %u %u ", n / zero, n % zero, bits / zero, bits % zero);
    printf("%lld %lld %llu %llu\n", wide / zero, wide % zero, wide_bits / zero, wide_bits % zero);
  }
}
