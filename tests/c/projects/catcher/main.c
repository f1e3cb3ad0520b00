// A state machine in mode 3 that draws with DMA, with its pictures in C files.
#include <stdio.h>
#include <stdlib.h>

#include "images/fruit.h"
#include "lib.h"

#define SKY RGB(0, 0, 10)
#define FRUITS 3

typedef enum { TITLE, WAITING, PLAYING } State;

struct game {
  int basket;
  int caught;
  struct {
    int row, column;
  } fruits[FRUITS];
};

static struct game advanced(struct game game, u32 keys) {
  game.basket += IS_DOWN(KEY_RIGHT, keys) && game.basket < 178 ? 3 : 0;
  game.basket -= IS_DOWN(KEY_LEFT, keys) && game.basket > 2 ? 3 : 0;
  for (int i = 0; i < FRUITS; i++) {
    game.fruits[i].row += 2 + i;
    if (game.fruits[i].row > 130) {
      game.caught += abs(game.fruits[i].column - game.basket - 27) < 33;
      game.fruits[i].row = 0;
      game.fruits[i].column = rand() % (WIDTH - FRUIT_WIDTH);
    }
  }
  return game;
}

static void redraw(const struct game* before, const struct game* now) {
  char label[20];
  for (int i = 0; i < FRUITS; i++) {
    fillRectangle(before->fruits[i].row, before->fruits[i].column, 6, 6, SKY);
    drawPicture(now->fruits[i].row, now->fruits[i].column, FRUIT_WIDTH, FRUIT_HEIGHT, fruit);
  }
  fillRectangle(140, before->basket, 60, 4, SKY);
  fillRectangle(140, now->basket, 60, 4, RGB(25, 18, 5));
  sprintf(label, "CAUGHT %d", now->caught);
  fillRectangle(152, 4, 60, 5, SKY);
  drawText(152, 4, label, RGB(31, 31, 0));
}

int main(void) {
  State state = TITLE;
  struct game game;
  DISPLAY_CONTROL = 3 | 1 << 10;

  while (1) {
    waitForBlank();
    u32 keys = KEYS;
    switch (state) {
    case TITLE:
      fillRectangle(0, 0, WIDTH * HEIGHT, 1, RGB(4, 12, 4));
      drawText(140, 98, "PRESS START", RGB(31, 31, 31));
      state = WAITING;
      break;
    case WAITING:
      if (IS_DOWN(KEY_START, keys)) {
        fillRectangle(0, 0, WIDTH * HEIGHT, 1, SKY);
        game = (struct game){.basket = 90, .fruits = {{0, 40}, {0, 120}, {0, 200}}};
        state = PLAYING;
      }
      break;
    case PLAYING:;
      struct game next = advanced(game, keys);
      redraw(&game, &next);
      game = next;
      state = IS_DOWN(KEY_SELECT, keys) ? TITLE : PLAYING;
    }
  }
  return 0;
}
