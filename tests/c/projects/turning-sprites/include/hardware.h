#pragma once

#include "types.h"

#define REGISTER(offset) *(volatile u16*)(0x04000000 + (offset))
#define object_colors ((u16*)0x05000200)
#define tile_blocks ((TileBlock*)0x06000000)
#define object_memory ((Object*)0x07000000)

typedef enum { BIT_A, BIT_B, BIT_RIGHT = 4, BIT_LEFT, BIT_UP, BIT_DOWN } KeyBit;

extern u16 __keys;

INLINE void next_frame(void);

// -1, 0 or 1
INLINE int key_axis(KeyBit plus, KeyBit minus) {
  return (__keys >> plus & 1) - (__keys >> minus & 1);
}

INLINE void next_frame(void) {
  while (REGISTER(6) >= 160)
    ;
  while (REGISTER(6) < 160)
    ;
  __keys = ~REGISTER(0x130) & 0x3FF;
}
