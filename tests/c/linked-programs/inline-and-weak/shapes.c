#include "shapes.h"

extern inline int square(int n);
int speed = 2;

__attribute__((gnu_inline)) inline int cube(int n) {
  return n * square(n);
}

int (*square_elsewhere(void))(int) {
  return square;
}

const char* title(void) {
  return "own";
}
