#define _GNU_SOURCE
#include <stdio.h>
#include <string.h>

static const char* line = "x=10, y=20,,Score=300";

static int place(const void* found) {
  return found ? (const char*)found - line : -1;
}

int main(void) {
  const char letters[] = "x0,q";
  for (size_t i = 0; i < sizeof letters; i++) {
    char c = letters[i];
    printf("%d %d %d %d %d\n", place(strchr(line, c)), place(strrchr(line, c)),
           place(memchr(line, c, 6)), place(memrchr(line, c, 12)), place(strchrnul(line, c)));
  }
  const char* wanted[] = {"", "x=", "0,,", "score", "300", "3000", ", "};
  for (int i = 0; i < 7; i++) {
    const char* text = wanted[i];
    printf("%d %d %d %d %u %u\n", place(strstr(line, text)), place(strcasestr(line, text)),
           place(strnstr(line, text, 11)), place(strpbrk(line, text)), strspn(line, text),
           strcspn(line, text));
  }

  char copy[32];
  for (char* word = strtok(strcpy(copy, line), ", "); word; word = strtok(NULL, ", ")) {
    printf("[%s]", word);
  }
  char* rest = strcpy(copy, line);
  for (char* field; (field = strsep(&rest, ","));) {
    printf("<%s>", field);
  }
  strcpy(copy, ";;a=1;b;");
  printf("%s ", strtok_r(copy, ";=", &rest));
  printf("%s ", strtok_r(NULL, ";", &rest));
  printf("%s ", strtok_r(NULL, ";", &rest));
  printf("%d\n", strtok_r(NULL, ";", &rest) == NULL);
}
