#include <stdbool.h>
#include <stdio.h>

enum Mode { OFF, SLOW, FAST };
struct Sprite {
  unsigned short y : 8, mode : 2, : 3, deep : 1, shape : 2;
  int dx : 5;
  bool on : 1;
  enum Mode speed : 2;
  unsigned whole : 32;
  long long wide : 40;
};
union Control {
  unsigned short word;
  volatile struct {
    unsigned short mode : 3, : 7, bg2 : 1;
  };
};
struct Sprite first = {200, 3, 1, 2, -7, 9, FAST, -1, -5};

int main(void) {
  struct Sprite s = first, t = {.dx = 3, .y = 1};
  printf("%d %d %d %d %d %d %d %u %lld\n", s.y, s.mode, s.deep, s.shape, s.dx, s.on, s.speed,
         s.whole, (long long)s.wide);
  printf("%d ", s.y += 100);
  printf("%d ", s.mode++);
  printf("%d ", s.dx = 20);
  printf("%d ", --t.shape);
  printf("%d %d %d %u\n", s.mode - 1 < 0, s.whole - 1 < 0, t.y / -1, sizeof s);
  s.dx /= -5;
  s.on ^= 1;
  union Control control = {0};
  control.mode = 3;
  control.bg2 = 1;
  printf("%d %d %x %d\n", s.dx, s.on, control.word, s.y);
}
