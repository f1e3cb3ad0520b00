/* C as it was written in 1985, paced by delay loops. It ends by returning from main. */
#include "screen.h"
#include "shapes.c"

extern dot();

main()
{
  auto way;

  MODE = 0x403;
  pen_x = 100;
  pen_y = 80;
  dot(pen_x, pen_y, 0x7FFF);
again:
  for (way = 0; way < 4; way++)
    if (!(BUTTONS & 16 << way))
      goto found;
  if (BUTTONS & 8)
    goto again;
  border();
  return;
found:
  trail(way, 4 * SIZE);
  goto again;
}

void border()
{
  int x;

  for (x = 0; x < 230; x += 2)
    dot(x, 4, 0x3FF);
}
