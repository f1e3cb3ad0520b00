#include <math.h>
#include <stddef.h>
#include <stdio.h>

typedef enum Side Side;
enum Side { LEFT, RIGHT };
struct Point {
  int x, y;
  const char* name;
};
static const int width = 240;
static const struct Point origin = {1, 2, "origin"};
int half = width / 2;
struct Point start = origin, end = (struct Point){3, 4, "end"};
int* list = (int[]){5, 6, 7};
char letter = "abc"[1];
double root = sqrt(2);
int table[4], *last = &table[3], count = &table[3] - table;
char room[offsetof(struct Point, name) + __builtin_ctz(8)];
extern struct Later later;
struct Later {
  Side side;
} later = {RIGHT};

int main(void) {
  static struct Point* own = &end;
  _Static_assert(sizeof room == 11, "room");
  printf("%d %s %d %s %d %c %.4f %d %d %u\n", half, start.name, own->y, end.name, list[2], letter,
         root, last - table, count, sizeof later);
}
