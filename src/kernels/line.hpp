// Lines as pixels. Each routine fills `dots` from start to end and
// returns how many it wrote, which is at most one more than the
// line's long side.
#pragma once

namespace subpixel {

struct Line {
  int x0, y0;
  int x1, y1;
};

// A pixel, and a DDA's remainder when it was drawn.
struct Dot {
  int x, y;
  int r;
};

// Any line, described as a shallow climb of a in b steps.
struct Octant {
  int a;                // the short side
  int b;                // the long side
  int long_x, long_y;   // one step along the long side
  int short_x, short_y; // one step along the short side
};

[[nodiscard]] struct Octant octant_of(struct Line line);

int line_float(struct Line line, struct Dot dots[]);
int line_fixed(struct Line line, struct Dot dots[]);
int line_one_octant(struct Line line, int r, struct Dot dots[]);
int line_dda(struct Line line, int r, struct Dot dots[]);

// line_fixed's arithmetic alone, short enough for a lesson.
void line_fixed_steps(int a, int b, int q[]);

} // namespace subpixel
