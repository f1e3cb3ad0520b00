// Walkers with gravity, which collide with a tile map.
enum { COLUMNS = 64, ROWS = 20, WALKERS = 12 };

typedef struct {
  int x, y, dx, dy;
  unsigned char is_standing;
} Walker;

static unsigned char tiles[ROWS][COLUMNS];
static Walker walkers[WALKERS];
volatile int input = 3;

static int is_solid(int x, int y) {
  int column = x >> 11, row = y >> 11;
  return column < 0 || column >= COLUMNS || row >= ROWS || (row >= 0 && tiles[row][column] != 0);
}

static void step(Walker* walker, int frame) {
  int side = walker->dx > 0 ? 7 << 8 : 0;
  if (is_solid(walker->x + walker->dx + side, walker->y)) {
    walker->dx = -walker->dx;
  } else {
    walker->x += walker->dx;
  }
  if (walker->is_standing && (frame & 31) == 0) {
    walker->dy = -900;
  }
  walker->dy += walker->dy < 1024 ? 48 : 0;
  int foot = walker->y + walker->dy + (walker->dy > 0 ? 7 << 8 : 0);
  walker->is_standing = 0;
  if (is_solid(walker->x, foot) || is_solid(walker->x + (7 << 8), foot)) {
    walker->is_standing = walker->dy > 0;
    walker->dy = 0;
  }
  walker->y += walker->dy;
}

int main(void) {
  for (int column = 0; column < COLUMNS; column++) {
    tiles[8 + (column * input & 7)][column] = 1 + (column & 1);
  }
  for (int i = 0; i < WALKERS; i++) {
    walkers[i] = (Walker){(8 + 40 * i) << 8, 16 << 8, i & 1 ? 200 : -300};
  }
  int sum = 0;
  for (int frame = 0; frame < 120; frame++) {
    for (int i = 0; i < WALKERS; i++) {
      step(&walkers[i], frame);
      sum += walkers[i].x ^ walkers[i].y;
    }
  }
  return sum;
}
