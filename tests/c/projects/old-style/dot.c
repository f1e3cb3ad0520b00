#include "screen.h"

unsigned short *video = VIDEO;
int ink = 0x7C00;

dot(x, y, color)
int x, y;
short color;
{
  video[240 * y + x] = video[240 * y + x + 241] = color;
  return;
}

rest(turns)
{
  volatile i;

  for (i = 0; i < turns; i++);
};
