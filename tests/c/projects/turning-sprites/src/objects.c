#include "objects.h"

Object shadow[128];
u16 __keys;

static const s16 quarter_sine[17] = {
#include "../data/sine.inc"
};

// A turn is 64.
static int sine(int angle) {
  int step = angle & 31;
  int size = quarter_sine[step <= 16 ? step : 32 - step];
  return angle & 32 ? -size : size;
}

void objects_hide(void) {
  u32* words = (u32*)shadow;
  for (int left = 128; left--;) {
    *words++ = 0x0200;
    *words++ = 0;
  }
  objects_show(128);
}

void objects_show(unsigned count) {
  Object* to = object_memory;
  const Object* from = shadow;
  while (count--)
    *to++ = *from++;
}

void matrix_turn(Matrix* matrix, int angle, int scale) {
  matrix->pa = matrix->pd = sine(angle + 16) * scale >> 8;
  matrix->pc = sine(angle) * scale >> 8;
  matrix->pb = -matrix->pc;
}
