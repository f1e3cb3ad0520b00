#include "racket.h"

void move_racket(u16 held) {
  if (held & KEY_LEFT) racket.x -= RACKET_SPEED;
  if (held & KEY_RIGHT) racket.x += RACKET_SPEED;
  // ラケットが画面から出ないようにします。
}
