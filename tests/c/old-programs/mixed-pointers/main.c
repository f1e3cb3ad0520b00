#include <stdio.h>

int twice(unsigned n) {
  return 2 * n;
}

void nothing(void) {
  return printf("said ");
}

int main(void) {
  int numbers[2] = {0x01020304, 5, 6};
  char name[2] = "abc";
  short* halves = numbers;
  unsigned address = numbers;
  int* again = address + 4;
  int (*function)(int) = twice;
  nothing();
  printf("%x %d %d %d %d ", halves[1], *again, again == address + 4, halves != again, function(-4));
  printf("%x %c %c %s\n", 'ab', name[1], "\q"[0], address ? "text" : 1);
}
