#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char* const texts[] = {
    "",
    " \t42 balls",
    "-17",
    "+0x7fFF",
    "0777",
    "089",
    "z",
    "- 1",
    "2147483647",
    "2147483648",
    "-2147483648",
    "-2147483649",
    "4294967295",
    "4294967296",
    "9223372036854775808",
    "-9223372036854775808",
    "99999999999999999999999",
};

int main(void) {
  const int bases[] = {0, 2, 10, 16, 36};
  for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
    for (int j = 0; j < 5; j++) {
      char* end;
      errno = 0;
      long value = strtol(texts[i], &end, bases[j]);
      printf("%ld %d %d ", value, end - texts[i], errno);
      printf("%lu ", strtoul(texts[i], NULL, bases[j]));
      printf("%lld ", strtoll(texts[i], NULL, bases[j]));
      printf("%llu\n", strtoull(texts[i], NULL, bases[j]));
    }
  }
  printf("%ld %lld\n", atol("-70000"), atoll("12345678901"));

  char digits[34];
  for (int base = 2; base <= 36; base += 2) {
    printf("%s ", itoa(-1234, digits, base));
    printf("%s ", itoa(0, digits, base));
    puts(utoa(4000000000U, digits, base));
  }
  puts(itoa(-2147483647 - 1, digits, 10));

  const int numbers[] = {0,     EPERM,  ENOENT, EIO,    EAGAIN, ENOMEM,
                         EBUSY, EINVAL, EDOM,   ERANGE, ENOSYS, EILSEQ};
  for (int i = 0; i < 12; i++) {
    printf("%d %s\n", numbers[i], strerror(numbers[i]));
  }
}
