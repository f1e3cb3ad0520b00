#include <stdio.h>

int values[] = {1, -1, 0x40000001, -0x7FFFFFF0};
int counts[] = {1, 31, 32, 33, 64, 255, 256, 257, -1, -255};

int main(void) {
  for (int i = 0; i < 4; i++) {
    int value = values[i];
    unsigned bits = value;
    for (int j = 0; j < 10; j++) {
      int count = counts[j];
      printf("%x %x %x %x\n", value << count, value >> count, bits << count, bits >> count);
    }
    // Past 63, the result is up to the routine that GCC happens to use.
    printf("%llx %llx\n", (long long)value << counts[3], (long long)value << counts[1] * 2);
  }
}
