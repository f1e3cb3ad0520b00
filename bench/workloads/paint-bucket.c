// Fills the rooms of a tile map, a row's run at a time.
#include <stdint.h>

enum { COLUMNS = 48, ROWS = 32, FLOOR = 0, WALL = 1 };

typedef struct {
  uint8_t x, y;
} Point;

static uint8_t tiles[ROWS][COLUMNS];
static Point stack[512];
volatile int input = 7;

static int fill(Point from, uint8_t color) {
  int count = 0, top = 0;
  stack[top++] = from;
  while (top > 0) {
    Point point = stack[--top];
    int x = point.x, y = point.y;
    while (tiles[y][x - 1] == FLOOR) {
      x--;
    }
    for (; tiles[y][x] == FLOOR; x++) {
      tiles[y][x] = color;
      count++;
      for (int dy = -1; dy <= 1; dy += 2) {
        if (tiles[y + dy][x] == FLOOR && top < 512) {
          stack[top++] = (Point){x, y + dy};
        }
      }
    }
  }
  return count;
}

int main(void) {
  uint32_t seed = input;
  for (int y = 0; y < ROWS; y++) {
    for (int x = 0; x < COLUMNS; x++) {
      seed = seed * 1664525 + 1013904223;
      int is_edge = x == 0 || y == 0 || x == COLUMNS - 1 || y == ROWS - 1;
      tiles[y][x] = is_edge || seed >> 24 < 90 ? WALL : FLOOR;
    }
  }
  int sum = 0, rooms = 0;
  for (int y = 1; y < ROWS - 1; y++) {
    for (int x = 1; x < COLUMNS - 1; x++) {
      if (tiles[y][x] == FLOOR) {
        rooms++;
        sum += rooms * fill((Point){x, y}, 2 + (rooms & 15));
      }
    }
  }
  return sum;
}
