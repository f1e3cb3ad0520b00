#include <ctype.h>
#include <stdio.h>

int main(void) {
  for (int c = EOF; c < 132; c++) {
    printf("%d %d %d %d %d %d %d ", isalnum(c), isalpha(c), isblank(c), iscntrl(c), isdigit(c),
           isgraph(c), islower(c));
    printf("%d %d %d %d %d %d %d %d\n", isprint(c), ispunct(c), isspace(c), isupper(c), isxdigit(c),
           isascii(c), toupper(c), tolower(c));
  }
}
