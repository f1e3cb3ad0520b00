// A breadth-first search of a maze, from several places.
#include <string.h>

enum { WIDTH = 30, HEIGHT = 20, UNSEEN = 255 };

typedef struct {
  signed char x, y;
} Cell;

static const Cell directions[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
static unsigned char walls[HEIGHT][WIDTH], steps[HEIGHT][WIDTH];
static Cell queue[WIDTH * HEIGHT];
volatile int input = 7;

static int search(Cell start) {
  int head = 0, tail = 0;
  memset(steps, UNSEEN, sizeof steps);
  steps[start.y][start.x] = 0;
  queue[tail++] = start;
  while (head < tail) {
    Cell at = queue[head++];
    for (int i = 0; i < 4; i++) {
      int x = at.x + directions[i].x, y = at.y + directions[i].y;
      if (x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && !walls[y][x] && steps[y][x] == UNSEEN) {
        steps[y][x] = steps[at.y][at.x] + 1;
        queue[tail++] = (Cell){x, y};
      }
    }
  }
  return tail + steps[HEIGHT - 1][WIDTH - 2];
}

int main(void) {
  for (int y = 1; y < HEIGHT; y += 2) {
    for (int x = 0; x < WIDTH; x++) {
      walls[y][x] = ((x + y * input) & 7) > 2;
    }
  }
  int sum = 0;
  for (int i = 0; i < 4; i++) {
    sum += search((Cell){5 * i, 4 * i});
  }
  return sum;
}
