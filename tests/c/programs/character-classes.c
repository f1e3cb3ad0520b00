#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
  for (const char* p = "aZ 9_"; *p; p++) {
    printf("%d%d%d%d%d%d %c%c\n", isalpha(*p), isdigit(*p), isspace(*p), isalnum(*p), isupper(*p),
           islower(*p), toupper(*p), tolower(*p));
  }
  printf("%d %d\n", atoi("  -42x"), atoi("x"));
}
