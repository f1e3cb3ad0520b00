#include <stdio.h>
#include <stdlib.h>

int main(void) {
  unsigned seeds[] = {0, 1, 0xFFFFFFFF};
  srandom(7);
  for (int i = 0; i < 9; i++) {
    printf("%d ", rand_r(&seeds[i % 3]));
    printf("%ld ", random());
    printf("%d ", rand());
    printf("%ld ", lrand48());
    printf("%ld ", mrand48());
    printf("%.15f\n", drand48());
    if (i == 4) {
      srand48(-123456);
    }
  }
  div_t small = div(-7, 2);
  lldiv_t large = lldiv(1LL << 40, -1000);
  printf("%d %d %ld %lld %lld\n", small.quot, small.rem, ldiv(9, 4).rem, large.quot, large.rem);

  wchar_t wide[4];
  char narrow[4];
  printf("%u ", mbstowcs(wide, "GBA", 4));
  printf("%u ", wcstombs(narrow, wide, 4));
  printf("%s %d %d %d\n", narrow, mblen("x", 1), mblen("", 1), getenv("HOME") == NULL);
}
