#include <stdio.h>

#define KIND(x)                                                                                    \
  _Generic((x),                                                                                    \
      char: "char",                                                                                \
      unsigned char: "uchar",                                                                      \
      signed char: "schar",                                                                        \
      int: "int",                                                                                  \
      long: "long",                                                                                \
      unsigned long: "ulong",                                                                      \
      float: "float",                                                                              \
      double: "double",                                                                            \
      long double: "ldouble",                                                                      \
      char*: "text",                                                                               \
      const char*: "ctext",                                                                        \
      int (*)(void): "function",                                                                   \
      default: "other")

int main(void) {
  const char c = 0;
  unsigned char u = 0;
  int i = 0;
  printf("%s %s %s %s %s %s ", KIND(c), KIND(u), KIND(c + u), KIND('a'), KIND(1L + i),
         KIND(1L + 1U));
  printf("%s %s %s %s %s ", KIND(1.f * 2L), KIND(1.0L), KIND("a"), KIND(&c), KIND(main));
  printf("%s %s %s %s ", KIND(i++), KIND((short)1), KIND(-1L), KIND(i ? "a" : &c));
  _Generic(i, int: i, default: u) += 5;
  printf("%d %d %d\n", i, __builtin_types_compatible_p(int, long),
         __builtin_types_compatible_p(const int, __typeof__(i)));
}
