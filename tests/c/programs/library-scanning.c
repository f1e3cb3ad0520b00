#include <stdio.h>

int main(void) {
  const char* pairs[] = {"12,34", " -5 ,6", "7, 0x1f", "8,", "x", "", "   ", "010,010"};
  for (int i = 0; i < 8; i++) {
    int x = -1, y = -1;
    int count = sscanf(pairs[i], "%d,%i", &x, &y);
    printf("%d: %d %d\n", count, x, y);
  }

  char word[8], letters[8], rest[16], grade;
  unsigned short red, green;
  short level;
  long long score;
  int length;
  int count = sscanf("paddles #1f80 -3 50% 12345678901 B", "%4s%*s #%2hx%2hx %hd %*u%% %lld %c%n",
                     word, &red, &green, &level, &score, &grade, &length);
  printf("%d: %s %d %d %d %lld %c %d\n", count, word, red, green, level, score, grade, length);

  count = sscanf("ab-]cz=one two;", "%[]a-c-]z=%15[^;]", letters, rest);
  printf("%d: %s|%s\n", count, letters, rest);

  float speed;
  double angle;
  unsigned mask;
  count = sscanf("1.5 -2.5e-1 17", "%f%lf%o", &speed, &angle, &mask);
  printf("%d: %g %g %u\n", count, speed, angle, mask);
}
