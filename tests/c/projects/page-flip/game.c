#include "game.h"
#include "myLib.h"

static const u16 colors[4] __attribute__((aligned(4)))
__attribute__((visibility("default"))) = {0x1400, 0x6B5A, 0x01FF, 0x7FFF};
static int ticks;

void startGame() {
  transferNow(colors, PALETTE, sizeof colors / 2);
  shipX = 111;
}

static void fire() {
  for (SHOT* shot = shots; shot < &shots[SHOTS]; shot++) {
    if (!shot->active) {
      *shot = (SHOT){shipX + 6, 132, 3, 1};
      return;
    }
  }
}

void updateGame() {
  ticks++;
  shipX += !!HELD(1 << 4) - !!HELD(1 << 5);
  if (PRESSED(1))
    fire();
  for (int i = 0; i < SHOTS; i++)
    if (shots[i].active && (shots[i].y -= shots[i].speed) < 0)
      shots[i].active = 0;
}

void drawGame() {
  clear4(SPACE);
  for (int i = 0; i < 16; i++)
    plot4(i * 15, (i * i * 7 + ticks * (1 + i % 2)) & 127, STAR);
  rectangle4(shipX, 140, 15, 7, HULL);
  for (int i = 0; i < SHOTS; i++)
    if (shots[i].active)
      rectangle4(shots[i].x, shots[i].y, 3, 6, FLAME);
}
