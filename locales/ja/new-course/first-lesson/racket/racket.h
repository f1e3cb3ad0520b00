#include <gba.h>

// ラケットの大きさと速さ（ピクセル）。
enum { RACKET_WIDTH = 32, RACKET_HEIGHT = 4, RACKET_SPEED = 3 };

struct Racket {
  int x; // 左端の位置。
  int y;
};

extern struct Racket racket;

// フレームごとに 1 回呼ばれます。held は、押されているキーのビットです。
void move_racket(u16 held);
