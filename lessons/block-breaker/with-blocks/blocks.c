#include "game.h"

#define ROWS 3
#define COLUMNS 9

int blocks_left;
static int alive[ROWS][COLUMNS];

static const u16 colors[ROWS] = {
  RGB15(31, 10, 12),
  RGB15(20, 17, 20),
  RGB15(9, 24, 28),
};

static struct Box box_of(int row, int column) {
  struct Box box = {4 + 26 * column, 24 + 12 * row, 24, 10};
  return box;
}

static void draw_block(int row, int column, u16 color) {
  struct Box box = box_of(row, column);
  draw_box(box.x, box.y, box.width, box.height, color);
}

void reset_blocks(void) {
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      alive[row][column] = 1;
      draw_block(row, column, colors[row]);
    }
  }
  blocks_left = ROWS * COLUMNS;
}

// Left for the task that breaks the blocks. // ja: ブロックを壊す課題で、ここを書きます。
int break_block(struct Box ball) {
  return 0;
}
