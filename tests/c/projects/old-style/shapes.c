/* walk.c includes this file, so it is not compiled by itself. */
static steps[4][2] = {1, 0, -1, 0, 0, -1, 0, 1};

trail(way, length)
register length;
{
  while (length--) {
    pen_x += steps[way][0];
    pen_y += steps[way][1];
    dot(pen_x, pen_y, ink++);
    rest(1500);
  }
}
