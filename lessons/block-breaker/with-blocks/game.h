// What the game's files know of each other. // ja: ゲームの各ファイルが、おたがいに使うものです。
#pragma once
#include <gba.h>

struct Box {
  int x, y, width, height;
};

// main.c
extern int racket_x;
void draw_box(int x, int y,
              int width, int height, u16 color);

// game.c
void start_game(void);
void step_game(void);

// blocks.c
extern int blocks_left;
void reset_blocks(void);
int break_block(struct Box ball);
