// Drops each piece where it lands lowest, and clears the full rows.
enum { WIDTH = 10, HEIGHT = 20 };

static const unsigned short shapes[] = {0x000F, 0x0033, 0x0072, 0x0036, 0x0017, 0x1111, 0x0113};
static char well[HEIGHT][WIDTH];
volatile int input = 3;

static int fits(int shape, int left, int top) {
  for (int y = 0; y < 4; y++) {
    for (int x = 0; x < 4; x++) {
      if ((shape >> (4 * y + x) & 1) &&
          (left + x >= WIDTH || top + y >= HEIGHT || well[top + y][left + x])) {
        return 0;
      }
    }
  }
  return 1;
}

static int clear_rows(void) {
  int cleared = 0;
  for (int y = 0; y < HEIGHT; y++) {
    int count = 0;
    for (int x = 0; x < WIDTH; x++) {
      count += well[y][x] != 0;
    }
    for (int row = y; count == WIDTH && row > 0; row--) {
      for (int x = 0; x < WIDTH; x++) {
        well[row][x] = well[row - 1][x];
      }
    }
    cleared += count == WIDTH;
  }
  return cleared;
}

int main(void) {
  int sum = 0;
  for (int turn = 0; turn < 10; turn++) {
    int shape = shapes[turn * input % 7], best_left = 0, best_top = 0;
    for (int left = 0; left < WIDTH; left++) {
      int top = 10;
      while (fits(shape, left, top + 1)) {
        top++;
      }
      if (top > best_top) {
        best_left = left;
        best_top = top;
      }
    }
    for (int bit = 0; bit < 16; bit++) {
      if (shape >> bit & 1) {
        well[best_top + bit / 4][best_left + bit % 4] = 1;
      }
    }
    sum += 100 * clear_rows() + best_top;
  }
  return sum;
}
