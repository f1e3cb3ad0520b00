// C leaves open which side of an assignment comes first, but GCC always makes the same choice.
#include <stdio.h>

int calls;

int next(void) {
  return ++calls;
}

int main(void) {
  int wide[9] = {0};
  short narrow[9] = {0};
  wide[next()] = next();
  wide[next()] = next() * 2;
  narrow[next()] = next();
  wide[next()] += next();
  for (int i = 0; i < 9; i++) {
    printf("%d %d\n", wide[i], narrow[i]);
  }
}
