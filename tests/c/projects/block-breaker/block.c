#include "gba.h"

#include "box.h"
#include "game.h"

#define BLOCK_ROWS 3
#define BLOCK_COLUMNS 6

static struct box self[BLOCK_ROWS][BLOCK_COLUMNS];
static char is_broken[BLOCK_ROWS][BLOCK_COLUMNS];

void block_start(void) {
  int i, j;

  for (i = 0; i < BLOCK_ROWS; i++)
    for (j = 0; j < BLOCK_COLUMNS; j++) {
      self[i][j] = (struct box){j * 40 + 1, 20 + i * 10, 38, 8};
      box_paint(&self[i][j], COLOR(31, i * 12, j * 5));
    }
}

// ボールに触れたブロックを消し、その数を返す
int block_break(struct box* ball) {
  int i, j, count = 0;

  for (i = 0; i < BLOCK_ROWS; i++)
    for (j = 0; j < BLOCK_COLUMNS; j++)
      if (!is_broken[i][j] && box_touches(ball, &self[i][j])) {
        is_broken[i][j] = 1;
        box_paint(&self[i][j], 0);
        game_score();
        count++;
      }
  return count;
}
