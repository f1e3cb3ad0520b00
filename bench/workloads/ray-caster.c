// A column of wall for each ray through a grid.
#define SCREEN ((volatile unsigned short*)0x06000000)

static const char maze[8][9] = {"########", "#..#...#", "#......#", "#...##.#",
                                "#......#", "##...#.#", "#......#", "########"};
volatile int input = 0x280;

static int absolute(int n) {
  return n < 0 ? -n : n;
}

static int distance_to_wall(int x, int y, int dx, int dy, int* is_side) {
  int column = x >> 8, row = y >> 8;
  int across = 65536 / (absolute(dx) | 1), down = 65536 / (absolute(dy) | 1);
  int next_x = (dx < 0 ? x & 255 : 256 - (x & 255)) * across >> 8;
  int next_y = (dy < 0 ? y & 255 : 256 - (y & 255)) * down >> 8;
  do {
    *is_side = next_y <= next_x;
    if (*is_side) {
      next_y += down;
      row += dy < 0 ? -1 : 1;
    } else {
      next_x += across;
      column += dx < 0 ? -1 : 1;
    }
  } while (maze[row][column] != '#');
  return *is_side ? next_y - down : next_x - across;
}

int main(void) {
  int sum = 0;
  for (int x = 0; x < 120; x++) {
    int is_side;
    int distance = distance_to_wall(input, input, 256, (x - 60) * 3, &is_side);
    int half = 10000 / (distance + 1);
    half = half > 40 ? 40 : half;
    for (int y = 0; y < 80; y++) {
      SCREEN[y * 240 + x] = y < 40 - half ? 0x7E00 : y >= 40 + half ? 0x0200 : is_side ? 15 : 31;
    }
    sum += distance;
  }
  return sum;
}
