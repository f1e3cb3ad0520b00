#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static void show(const char* bytes) {
  for (int i = 0; i < 12; i++) {
    putchar(bytes[i] ? bytes[i] : '.');
  }
  putchar(' ');
}

static int sign(int n) {
  return (n > 0) - (n < 0);
}

int main(void) {
  char text[12];
  for (size_t room = 0; room < 9; room += 2) {
    memset(text, '#', sizeof text);
    printf("%u ", strlcpy(text, "paddle", room));
    show(text);
    strcpy(text, "ab");
    printf("%u ", strlcat(text, "cdef", room));
    show(text);
    show(strncat(text, "wxyz", room / 2));
    printf("%d ", stpncpy(text, "ball", room) - text);
    show(text);
    printf("%d %u ", memccpy(text, "12:45678", ':', room) == text + 3, strnlen("brick", room));
    show(text);
    putchar('\n');
  }
  printf("%d %s", stpcpy(text, "Mode 4!") - text, "\n");
  puts(strupr(text));
  puts(strlwr(text));
  bcopy(text, text + 2, 5);
  bzero(text + 9, 2);
  show(text);

  char* whole = strdup("sprite");
  char* part = strndup(whole, 3);
  printf("%s %s\n", whole, part);
  free(whole);
  free(part);

  const char* words[] = {"", "a", "B", "ab", "AB", "a_", "\xE9"};
  for (int i = 0; i < 49; i++) {
    const char *one = words[i / 7], *other = words[i % 7];
    printf("%d%d%d ", sign(strcasecmp(one, other)), sign(strncasecmp(one, other, 1)),
           sign(strcoll(one, other)));
  }
  printf("\n%d %d %d %d %d %d\n", ffs(0), ffs(40), ffs(1 << 31), ffsll(1LL << 40), fls(40),
         fls(-1));
}
