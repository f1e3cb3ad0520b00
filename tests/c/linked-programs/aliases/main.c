#include <stdio.h>

extern int score, points;
int on_timer(void), twice(int n);

int on_blank(void) {
  return 60;
}

int main(void) {
  points++;
  printf("%d %d %d\n", on_timer(), on_blank(), twice(score));
}
