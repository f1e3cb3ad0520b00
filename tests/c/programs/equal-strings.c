// C does not promise it, but GCC keeps one copy of equal strings, and programs have come to rely on
// it.
#include <stdio.h>

const char* first = "title";

const char* second(void) {
  return "title";
}

int main(void) {
  const char* other = "game";
  char copy[] = "title";
  printf("%d %d %d\n", first == second(), first == other, first == copy);
}
