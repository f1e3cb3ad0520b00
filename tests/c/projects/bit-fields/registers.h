#include <stdint.h>

typedef union {
  struct {
    uint16_t mode : 3, : 3, is_one_dimensional : 1, is_blank : 1;
    uint16_t layers : 4, has_objects : 1;
  };
  uint16_t bits;
} Display;

typedef struct {
  uint16_t priority : 2, tile_block : 2, : 4, map_block : 5, : 1, size : 2;
} Layer;

typedef struct {
  uint16_t a : 1, b : 1, select : 1, start : 1, right : 1, left : 1, up : 1, down : 1;
} Released;

typedef struct __attribute__((packed, aligned(4))) {
  unsigned y : 8;
  enum { SHOWN, TURNED, HIDDEN } state : 2;
  unsigned : 6;
  signed x : 9;
  unsigned : 3;
  _Bool is_mirrored : 1;
  unsigned : 3;
  unsigned tile : 10, priority : 2, palette : 4;
  uint16_t unused;
} Object;

_Static_assert(sizeof(Object) == 8, "an object has four halfwords");

#define DISPLAY (*(volatile Display*)0x04000000)
#define LINE (*(volatile uint16_t*)0x04000006)
#define LAYERS ((volatile Layer*)0x04000008)
#define RELEASED (*(volatile Released*)0x04000130)
#define OBJECTS ((Object*)0x07000000)
