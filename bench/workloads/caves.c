// Grows caves with a cellular automaton, and lets sand fall through them.
#include <stdbool.h>
#include <string.h>

enum { WIDTH = 30, HEIGHT = 20 };
typedef enum { AIR, ROCK, SAND } Cell;

static unsigned char cells[HEIGHT][WIDTH];
static unsigned seed;
volatile int input = 2;

static int random_below(int limit) {
  seed = seed * 1103515245 + 12345;
  return (seed >> 16) * limit >> 16;
}

static Cell cell_at(int x, int y) {
  return x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT ? ROCK : cells[y][x];
}

static void smooth(void) {
  unsigned char next[HEIGHT][WIDTH];
  for (int y = 0; y < HEIGHT; y++) {
    for (int x = 0; x < WIDTH; x++) {
      int rocks = 0;
      for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
          rocks += cell_at(x + dx, y + dy) == ROCK;
        }
      }
      next[y][x] = rocks >= 5 ? ROCK : AIR;
    }
  }
  memcpy(cells, next, sizeof cells);
}

static bool try_to_fall(int x, int y, int dx) {
  if (cell_at(x + dx, y + 1) != AIR) {
    return false;
  }
  cells[y][x] = AIR;
  cells[y + 1][x + dx] = SAND;
  return true;
}

int main(void) {
  seed = input;
  for (int y = 0; y < HEIGHT; y++) {
    for (int x = 0; x < WIDTH; x++) {
      cells[y][x] = random_below(100) < 40 ? ROCK : AIR;
    }
  }
  smooth();
  smooth();
  int moves = 0;
  for (int frame = 0; frame < 20; frame++) {
    for (int i = 0; i < 6; i++) {
      cells[random_below(8)][5 * i] = SAND;
    }
    for (int y = HEIGHT - 1; y >= 0; y--) {
      for (int x = 0; x < WIDTH; x++) {
        int side = frame & 1 ? 1 : -1;
        if (cells[y][x] == SAND) {
          moves += try_to_fall(x, y, 0) || try_to_fall(x, y, side) || try_to_fall(x, y, -side);
        }
      }
    }
  }
  return moves;
}
