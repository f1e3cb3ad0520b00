// A tutorial's toolbox: src/ and include/, inline functions, and memory mapped as structs.
#include <string.h>

#include "objects.h"

static const Tile corner = {
    {0x11111111, 0x22222221, 0x33333321, 0x00000321, 0x00000321, 0x00440321, 0x00440321, 0x321}};
static const u16 colors[2][16] ALIGNED = {{0, 0x7FFF, 0x03FF, 0x001F, 0x7C00},
                                          {0, 0x03E0, 0x7FE0, 0x7C1F, 0x7FFF}};

int main(void) {
  int angle = 0, scale = 256;

  for (int i = 0; i < 16; i++)
    tile_blocks[4][i] = corner;
  memcpy(object_colors, colors, sizeof colors);
  objects_hide();
  shadow[0] = (Object){0x0300 | 40, 0x8000 | 30, 0};
  shadow[1] = (Object){0x0100 | 56, 0x8000 | 1 << 9 | 120, 0x1000};
  shadow[2] = (Object){0x4000 | 120, 0x8000 | 0x3000 | 180, 0x1000};
  REGISTER(0) = 0x1040;

  for (int frame = 0;; frame++) {
    next_frame();
    angle += key_axis(BIT_RIGHT, BIT_LEFT);
    scale += 4 * key_axis(BIT_DOWN, BIT_UP);
    matrix_turn(&shadow_matrices[0], angle, scale);
    matrix_turn(&shadow_matrices[1], -angle - frame / 2, 512 - scale);
    objects_show(8);
  }
}
