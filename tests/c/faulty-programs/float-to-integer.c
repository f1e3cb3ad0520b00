#include <math.h>
#include <stdio.h>

double numbers[] = {-1.5, -200, 300, 70000, -70000, 3e9, -3e9, 5e9, 1e30, -INFINITY, INFINITY, NAN};

#define PRINT_AS_INTEGERS(x)                                                                       \
  printf("%d %u %d %d %d %d\n", (int)x, (unsigned)x, (short)x, (unsigned short)x, (signed char)x,  \
         (unsigned char)x)

int main(void) {
  for (int i = 0; i < 12; i++) {
    double number = numbers[i];
    float single = number;
    PRINT_AS_INTEGERS(number);
    PRINT_AS_INTEGERS(single);
    printf("%lld %llu ", (long long)number, (unsigned long long)number);
    printf("%lld %llu\n", (long long)single, (unsigned long long)single);
  }
}
