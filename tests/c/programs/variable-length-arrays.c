#include <stdio.h>

int trace(int rows, int columns, int grid[rows][columns]);

int trace(int rows, int columns, int grid[rows][columns]) {
  int sum = 0;
  for (int i = 0; i < rows; i++)
    sum += grid[i][i];
  return sum + sizeof *grid;
}

// Apart from main, since GCC gives no array's memory back in a function that calls alloca.
static int from_scratch(int bytes) {
  int* scratch = __builtin_alloca(bytes);
  scratch[49] = 7;
  return scratch[49];
}

int main(void) {
  int n = 3;
  int grid[n][n + 1];
  typedef short Row[n++];
  Row row;
  for (int i = 0; i < 12; i++)
    grid[i / 4][i % 4] = i;
  int (*p)[n] = grid;
  p++;
  printf("%u %u %u %d %d ", sizeof grid, sizeof row, sizeof(char[n][2]), p[1][2], &grid[2] - grid);
  // Each turn gives its memory back, however it ends.
  int sum = 0;
  for (int turn = 0; turn < 300; turn++) {
    char text[2000 + turn];
    text[turn] = turn;
    sum += text[turn];
    if (turn % 3 == 0)
      continue;
    if (turn % 3 == 1)
      goto next;
    sum++;
  next:;
  }
again:;
  char more[4000 + n];
  if (++n < 200)
    goto again;
  printf("%d %d %u %d\n", trace(3, 4, grid), sum, sizeof more, from_scratch(n));
}
