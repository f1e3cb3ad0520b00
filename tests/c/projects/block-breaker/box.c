#include "gba.h"

#include "box.h"

void box_paint(struct box* box, half color) {
  half* row = (half*)FRAME_BUFFER + box->y * COLUMNS + box->x;
  int i, j;

  for (i = 0; i < box->height; i++, row += COLUMNS)
    for (j = 0; j < box->width; j++)
      *(row + j) = color;
}

void box_move(struct box* box, int x, int y, half color) {
  box_paint(box, 0);
  box->x = x, box->y = y;
  box_paint(box, color);
}

int box_touches(struct box* one, struct box* other) {
  return one->x < other->x + other->width && other->x < one->x + one->width &&
         one->y < other->y + other->height && other->y < one->y + one->height;
}
