#include "game.h"
#include <math.h>

// This is called once, before any call of sine. // ja: sine を使う前に、1 回だけ呼ばれます。
void start_sine(void) {
}

// A whole turn is 64. The result is from -256 to 256. // ja: 1 周が 64 です。結果は -256〜256 です。
fix sine(int angle) {
  return 256 * sinf((angle & 63) * (6.2832f / 64));
}
