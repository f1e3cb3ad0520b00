// Registers as bit-fields, packed level data, and GNU C's macros.
#include "level.h"
#include "registers.h"

#define CLAMPED(value, low, high)                                                                  \
  ({                                                                                               \
    typeof(value) kept = (value);                                                                  \
    kept<(low) ? (low) : kept>(high) ? (high) : kept;                                              \
  })
#define PIXELS(distance) _Generic((distance), float: (int)((distance) * 8), default: (distance))

static int palette_at(int x) {
  switch (x) {
  case -8 ... 59:
    return 0;
  default:
    return 1;
  }
}

int main(void) {
  static Object objects[128] = {[0] = {.y = 60, .x = 20}, [1 ... 127] = {.state = HIDDEN}};
  Object* hero = &objects[0];
  level_draw(&level);
  ((volatile uint16_t*)0x05000220)[1] = 0x001F;
  for (int row = 0; row < 8; row++)
    ((volatile uint32_t*)0x06010000)[row] = 0x11111111u >> 4 * row;
  for (int i = 0; i < 128; i++)
    OBJECTS[i] = objects[i];
  LAYERS[1].map_block = 4;
  DISPLAY.bits = (Display){.layers = 2, .has_objects = 1}.bits;

  for (;;) {
    while (LINE == 160) {
    }
    while (LINE != 160) {
    }
    int way = RELEASED.left - RELEASED.right;
    hero->x = CLAMPED(hero->x + way * PIXELS(0.25f), -4, 236);
    hero->y += (RELEASED.up - RELEASED.down) * PIXELS(1);
    hero->is_mirrored = way ? way < 0 : hero->is_mirrored;
    hero->palette = palette_at(hero->x);
    DISPLAY.layers = RELEASED.b ? 2 : 0;
    OBJECTS[0] = *hero;
  }
}
