// clang-format off
#include <stdio.h>
#define SIZE 2
#define SIZE 3
#warning an old program

typedef struct Point { int x, y };
struct Point corner = { y: 2, x: 1 };
int sparse[SIZE] = { [1] 7 };
int lonely[];
enum { TOP = 0x7FFFFFFF + 1 };
unsigned mask = 0xFF << 28;
;

int main(void) {
  int unknown __attribute__((shiny)) = 4;
  lonely[0] = 5;
  printf("%d %d %d %d %x %d\n", corner.y, sparse[1], lonely[0], TOP, mask, unknown);
}
