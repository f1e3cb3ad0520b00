struct box {
  int x, y;
  int width, height;
};

extern void box_paint(struct box* box, half color);
extern void box_move(struct box* box, int x, int y, half color);
extern int box_touches(struct box* one, struct box* other);
