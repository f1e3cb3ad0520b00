#pragma once

int score, lives;
enum { TITLE, PLAYING } state;
struct {
  short x, y;
} player;

void start(void);
