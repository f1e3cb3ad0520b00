#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REGISTER (*(volatile unsigned short*)0x04000008)

int table[6];

enum {
  OFFSET = (int)&REGISTER - 0x04000000,
  SECOND_PAGE = (int)((short*)0x06000000 + 0x5000),
  DISTANCE = &table[4] - table,
  SIDE = (int)sqrt(50),
  BITS = __builtin_clzll(1) + __builtin_ffs(8),
};

unsigned title = strlen("paddle") + abs(-1);
long rounded[] = {lround(2.5), ldexp(1, 3), strcmp("a", "a"), fmin(4, 2)};

int main(void) {
  printf("%d %x %d %d %d %u ", OFFSET, SECOND_PAGE, DISTANCE, SIDE, BITS, title);
  switch (3) {
  case strlen("one"):
    printf("%ld %ld %ld %ld\n", rounded[0], rounded[1], rounded[2], rounded[3]);
  }
}
