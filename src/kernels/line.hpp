// Lines as pixels. Each routine fills `dots` from start to end and
// returns how many it wrote, which is at most one more than the
// line's long side.
#pragma once

namespace subpixel {

struct Line {
  int x0;
  int y0;
  int x1;
  int y1;
};

// A pixel, and the DDA's remainder when it was drawn (0 for the
// other methods).
struct Dot {
  int x;
  int y;
  int r;
};

// Any line, described as a shallow climb of a in b steps.
struct Octant {
  int a;      // the short side
  int b;      // the long side
  int long_x; // one step along the long side
  int long_y;
  int short_x; // one step along the short side
  int short_y;
};

[[nodiscard]] struct Octant octant_of(struct Line line);

int line_float(struct Line line, struct Dot dots[]);
int line_fixed(struct Line line, struct Dot dots[]);
int line_one_octant(struct Line line, int r, struct Dot dots[]);
int line_dda(struct Line line, int r, struct Dot dots[]);

} // namespace subpixel
