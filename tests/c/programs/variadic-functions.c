#include <stdarg.h>
#include <stdio.h>

struct Pair {
  char c;
  short s[2];
};

double total(const char* kinds, va_list list) {
  double sum = 0;
  for (; *kinds; kinds++) {
    if (*kinds == 'p') {
      struct Pair pair = va_arg(list, struct Pair);
      sum += pair.c + pair.s[1];
    } else {
      sum += *kinds == 'i'   ? va_arg(list, int)
             : *kinds == 'l' ? va_arg(list, long long)
             : *kinds == 's' ? *va_arg(list, char*)
                             : va_arg(list, double);
    }
  }
  return sum;
}

double twice(const char* kinds, ...) {
  va_list list, copy;
  va_start(list, kinds);
  va_copy(copy, list);
  double sum = total(kinds, list);
  sum += total(kinds, copy);
  va_end(copy);
  va_end(list);
  return sum;
}

void say(const char* format, ...) {
  va_list list;
  va_start(list, format);
  vprintf(format, list);
  va_end(list);
}

int main(void) {
  struct Pair pair = {1, {2, 3}};
  int (*print)(const char*, ...) = printf;
  say("%g %g ", twice(""), twice("idlsp", (char)1, 2.5f, 1LL << 40, "a", pair));
  say("%g %s ", twice("dd", twice("ii", 1, 2), twice("ii", 3, -4)), "end");
  print("%d %lld\n", 5, -6LL);
}
