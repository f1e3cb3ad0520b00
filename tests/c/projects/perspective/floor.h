#include "gba.h"

typedef struct {
  s16 pa, pb, pc, pd;
  s32 x, y;
} LineMatrix;

#define HORIZON 96

void floor_load(void);
void floor_project(LineMatrix lines[static SCREEN_HEIGHT + 1], int x, int z);
