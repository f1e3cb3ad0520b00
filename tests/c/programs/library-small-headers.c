#include <alloca.h>
#include <float.h>
#include <inttypes.h>
#include <iso646.h>
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <stdnoreturn.h>
#include <sys/types.h>

static noreturn void finish(void) {
  exit(EXIT_SUCCESS);
}

int main(void) {
  alignas(8) char bytes[3] = {1, 2, 3};
  ushort* pair = alloca(2 * sizeof(ushort));
  pair[1] = compl bytes[2] bitand 0xFF;
  printf("%u %u %d %d\n", alignof(double), (uint)bytes % 8, pair[1], not pair[1] or bytes[0]);
  printf("%u %u %u %u\n", sizeof(ssize_t), sizeof(off_t), sizeof(wchar_t), sizeof(int_fast8_t));
  printf("%" PRIdMAX " %" PRIuPTR " %" PRIo16 " %d %d\n", INTMAX_MIN, UINTPTR_MAX, UINT16_C(64),
         INT_FAST16_MAX, INT_LEAST8_MIN);
  printf("%d %d %d %d %g %g\n", FLT_DIG, DBL_MANT_DIG, FLT_MIN_EXP, DBL_MAX_10_EXP, FLT_TRUE_MIN,
         DBL_TRUE_MIN);
  finish();
}
