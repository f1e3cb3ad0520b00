#include "level.h"

#define LEDGE(tile, x, y, length) +1
enum {
  LEDGE_COUNT = 0
#include "level.def"
};
#undef LEDGE

#define LEDGE(tile, x, y, length) {tile, 32 * (y) + (x), length},
const Level level = {LEDGE_COUNT,
                     0x02BF7E10,
                     {
#include "level.def"
                     }};

void level_draw(const Level* drawn) {
  volatile uint16_t* palette = (uint16_t*)0x05000000;
  palette[1] = palette[257] = drawn->colors;
  palette[2] = palette[258] = drawn->colors >> 16;
  // A byte that is written to a background's memory goes to both halves of its halfword.
  for (int i = 32; i < 96; i += 2)
    ((volatile uint8_t*)0x06000000)[i] = i < 64 ? 0x11 : 0x02;
  for (const Ledge* ledge = drawn->ledges; ledge < drawn->ledges + drawn->count; ledge++)
    for (int i = 0; i < ledge->length; i++)
      ((volatile uint16_t*)0x06002000)[ledge->place + i] = ledge->tile;
}
