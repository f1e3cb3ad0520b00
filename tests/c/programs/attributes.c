#include <stdio.h>

__attribute__((weak)) void hook(void);
__attribute__((noinline, unused)) static __inline__ int twice(int n __attribute__((unused))) {
  return 2 * n;
}
int renamed(int) __asm__("attributes_next");
int attributes_next(int n) {
  return n + 1;
}
__extension__ typedef __signed__ long long Wide;
union Number {
  int whole;
  float real;
};

static void say(int* n) {
  printf("end%d ", *n);
}

static int leave_early(int first[static 1], char* __restrict unused) {
  int a __attribute__((cleanup(say))) = 1;
  for (int i = 0; i < 3; i++) {
    __attribute__((cleanup(say))) int b = 10 + i;
    if (i == 0)
      continue;
    return a + b + *first;
  }
  return 0;
}

int main(void) {
  if (hook)
    hook();
  int n = 0;
  switch (twice(1)) {
  case 2:
    n++;
    __attribute__((fallthrough));
  case 3:
    n++;
    [[fallthrough]];
  default:
    n++;
  }
  n = leave_early(&n, 0);
  printf("%d %d %d\n", n, renamed(1), ((union Number)n).whole);
}
