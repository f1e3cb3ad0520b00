// clang-format off
#include <stdio.h>

count = 3;
static total;
const limit = 10;

add(a, b) {
  register i;
  for (i = 0; i < b; i++) a++;
  return a;
}

double scale(by, what, name) float by; char what, *name; {
  return by * what + *name;
}

main() {
  double (*through)() = scale;
  total = add(count, limit);
  show(total);
  printf("%g %g %d\n", scale(1.5, 258, "a"), through(0.5f, 2, "b"), later(2, "xyz"));
  return;
}

void show(int n) { printf("%d ", n); }
int later(unsigned at, char* text) { return text[at]; }
