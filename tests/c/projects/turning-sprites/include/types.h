#pragma once

#include <stdint.h>

#define INLINE static inline
#define ALIGNED __attribute__((aligned(4)))

typedef uint16_t u16;
typedef uint32_t u32;
typedef int16_t s16;

typedef struct {
  u32 rows[8];
} Tile;

typedef Tile TileBlock[512];

// The same memory holds both: a matrix lies in the gaps of four objects.
typedef struct Object {
  u16 a0, a1, a2;
  s16 gap;
} ALIGNED Object;

typedef struct Matrix {
  u16 gap0[3];
  s16 pa;
  u16 gap1[3];
  s16 pb;
  u16 gap2[3];
  s16 pc;
  u16 gap3[3];
  s16 pd;
} ALIGNED Matrix;
