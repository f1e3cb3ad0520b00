#include "life.h"

#include <string.h>

// The edge stays empty. Only two rows of the last generation need be kept.
void life_step(size_t rows, size_t columns, unsigned char cells[rows][columns]) {
  unsigned char above[columns];
  memset(above, 0, sizeof above);
  for (size_t y = 1; y + 1 < rows; y++) {
    unsigned char here[columns];
    memcpy(here, cells[y], sizeof cells[y]);
    for (size_t x = 1; x + 1 < columns; x++) {
      int around = -here[x];
      for (size_t i = x - 1; i <= x + 1; i++)
        around += above[i] + here[i] + cells[y + 1][i];
      cells[y][x] = around == 3 || (around == 2 && here[x]);
    }
    memcpy(above, here, columns);
  }
}
