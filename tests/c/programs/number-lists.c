#include <stdbool.h>
#include <stdio.h>

// clang-format off
const unsigned short picture[] = {
  0x7FFF, 0X001f, 010, 0b101, -1, 65537, 0, 0, /* a comment */ 9, // and another
  10, 11, 12, 13, 14, 15, 16, 17 + 1, 1, 2, 3, 4, 5, 6, 7, 8u, 9, 10, 4294967295, -2147483648,
};
signed char rows[][3] = {1, 2, 3, -4, -5, -6, 200, 8, 9, 10};
long long wide[10] = {[1] = 1, -2, 0xFFFFFFFF, 4, 5, 6, 7, -0x80000000, 9};
float reals[] = {1, -2, 3, 4, 5, 6, 7, 0xFFFFFFFF};
bool flags[] = {0, 1, 2, 256, 0, 0, 0, 1};
struct { char c; int n : 4; short s[2]; } mixed[] = {1, 2, 3, 4, 5, -6, 7, 8, 9};
// clang-format on

#define SHOW(array, format, type)                                                                  \
  for (unsigned i = 0; i < sizeof array / sizeof array[0]; i++)                                    \
    printf(format " ", (type)array[i]);                                                            \
  printf("\n")

int main(void) {
  int local[] = {1, 2, 3, 4, 5, 6, 7, -8, 9};
  SHOW(picture, "%x", int);
  SHOW(wide, "%lld", long long);
  SHOW(reals, "%g", double);
  SHOW(flags, "%d", int);
  SHOW(local, "%d", int);
  printf("%u %d %d %d %u %d %d\n", sizeof rows, rows[1][2], rows[2][0], rows[3][1], sizeof mixed,
         mixed[1].n, mixed[2].c);
}
