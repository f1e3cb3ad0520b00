#include <gba.h>
#include <stdlib.h>

// Each digit is a palette index, and a dot is transparent.
const char art[2][8][9] = {
    {"...11...", "...11...", "..1221..", "..1221..", ".111111.",
     "11111111", "11.33.11", "1..33..1"},
    {"..1111..", ".122221.", "12232221", "12322221", "12222221",
     "12222221", ".122221.", "..1111.."},
};
const u16 colors[3][4] = {
    {0, RGB15(26, 27, 31), RGB15(8, 20, 31), RGB15(31, 14, 4)},
    {0, RGB15(24, 14, 0), RGB15(31, 24, 4), RGB15(31, 31, 24)},
    {0, RGB15(20, 4, 12), RGB15(31, 12, 22), RGB15(31, 27, 30)},
};

enum { SHIP_TILE, COIN_TILE };
#define COINS 12

struct Point {
  int x, y;
} ship = {116, 120}, coins[COINS];
int score;

// 16 bits hold four pixels, with the leftmost lowest.
void load_tile(int tile) {
  for (int at = 0; at < 64; at++) {
    char digit = art[tile][at / 8][at % 8];
    int index = digit == '.' ? 0 : digit - '0';
    OBJ_TILE(tile)[at / 4] |= index << 4 * (at % 4);
  }
}

void drop(struct Point* coin, int y) {
  coin->x = rand() % (SCREEN_WIDTH - 8);
  coin->y = y;
}

void move_ship(void) {
  if (keys_held() & KEY_LEFT && ship.x > 0) ship.x -= 2;
  if (keys_held() & KEY_RIGHT && ship.x < 232) ship.x += 2;
  obj_move(0, ship.x, ship.y);
}

void move_coin(int number) {
  struct Point* coin = &coins[number];
  coin->y++;
  if (abs(coin->x - ship.x) < 8 && abs(coin->y - ship.y) < 8) {
    sound_tone(440 + 55 * (score++ % 8), 1);
    drop(coin, -8);
  }
  if (coin->y == SCREEN_HEIGHT) drop(coin, -8);
  obj_move(1 + number, coin->x, coin->y);
}

int main(void) {
  load_tile(SHIP_TILE);
  load_tile(COIN_TILE);
  BG_PALETTE[0] = RGB15(2, 3, 8);
  for (int bank = 0; bank < 3; bank++) {
    dma_copy(&OBJ_PALETTE[16 * bank], colors[bank], 8);
  }

  obj_hide_all();
  obj_set(0, ATTR0_SQUARE, ATTR1_SIZE(0), ATTR2_TILE(SHIP_TILE));
  for (int i = 0; i < COINS; i++) {
    // One tile, in two banks of colours.
    u16 look = ATTR2_TILE(COIN_TILE) | ATTR2_PALETTE(1 + i % 2);
    obj_set(1 + i, ATTR0_SQUARE, ATTR1_SIZE(0), look);
    drop(&coins[i], 14 * i - 8);
  }
  sound_init();
  REG_DISPCNT = MODE_0 | OBJ_ENABLE | OBJ_1D_MAP;

  while (1) {
    move_ship();
    for (int i = 0; i < COINS; i++) move_coin(i);
    vsync();
  }
}
