#include <stdio.h>

int main(void) {
  volatile unsigned bits = 0x00F00100;
  printf("%d %d %d %d %d ", __builtin_clz(bits), __builtin_ctz(bits), __builtin_popcount(bits),
         __builtin_ffs(bits), __builtin_parity(bits));
  printf("%x %lx %llx %d ", __builtin_bswap16(bits), __builtin_bswap32(bits),
         __builtin_bswap64(bits), __builtin_clzll(bits));
  char text[4];
  __builtin_memcpy(text, "abc", 4);
  if (__builtin_expect(bits == 0, 0))
    __builtin_unreachable();
  printf("%u %d %d %d %d ", __builtin_strlen(text), __builtin_abs(-3), __builtin_constant_p(3 * 4),
         __builtin_constant_p(bits), __builtin_choose_expr(1, 5, "no"));
  short small;
  int whole;
  int first = __builtin_add_overflow(32767, 1, &small);
  int second = __builtin_mul_overflow(-40000, 50000, &whole);
  printf("%d %d %d %d ", first, small, second, whole);
  void* bytes = text;
  printf("%c %u %g\n", *(char*)(bytes + 1), sizeof(void), -__builtin_inf());
}
