#include "kernels/line.hpp"

#include <cstdlib>

#include "kernels/ball.hpp"
#include "kernels/fixed.hpp"

namespace subpixel {

struct Octant octant_of(struct Line line) {
  int wide = abs(line.x1 - line.x0);
  int tall = abs(line.y1 - line.y0);
  int right = line.x1 < line.x0 ? -1 : 1;
  int down = line.y1 < line.y0 ? -1 : 1;
  struct Octant o = {0, 0, 0, 0, 0, 0};
  if (wide > tall) {
    o.a = tall;
    o.b = wide;
    o.long_x = right;
    o.short_y = down;
  } else {
    o.a = wide;
    o.b = tall;
    o.long_y = down;
    o.short_x = right;
  }
  return o;
}

// The pixel i steps along the long side and q along the short side.
static struct Dot dot_at(struct Line line, struct Octant o, int i,
                         int q, int r) {
  int x = line.x0 + i * o.long_x + q * o.short_x;
  int y = line.y0 + i * o.long_y + q * o.short_y;
  struct Dot dot = {x, y, r};
  return dot;
}

int line_float(struct Line line, struct Dot dots[]) {
  struct Octant o = octant_of(line);
  float slope = o.b == 0 ? 0 : (float)o.a / (float)o.b;
  float across = 0;
  for (int i = 0; i <= o.b; i++) {
    int q = round_float(across);
    dots[i] = dot_at(line, o, i, q, 0);
    across += slope;
  }
  return o.b + 1;
}

int line_fixed(struct Line line, struct Dot dots[]) {
  struct Octant o = octant_of(line);
  fix slope = o.b == 0 ? 0 : o.a * 256 / o.b;
  fix across = 0;
  for (int i = 0; i <= o.b; i++) {
    int q = round_fix(across);
    dots[i] = dot_at(line, o, i, q, 0);
    across += slope;
  }
  return o.b + 1;
}

// Step i is q[i] along the short side. b must not be 0.
void line_fixed_steps(int a, int b, int q[]) {
  fix slope = a * 256 / b;
  fix across = 0;
  for (int i = 0; i <= b; i++) {
    q[i] = round_fix(across);
    across += slope;
  }
}

// Right only for 0 <= a < b. Start r at b >> 1 to round.
int line_one_octant(struct Line line, int r, struct Dot dots[]) {
  int a = line.x1 - line.x0;
  int b = line.y1 - line.y0;
  int q = 0;
  int count = 0;
  for (int y = line.y0; y <= line.y1; y++) {
    struct Dot dot = {line.x0 + q, y, r};
    dots[count++] = dot;
    r += a;
    if (r >= b) {
      r -= b;
      q += 1;
    }
  }
  return count;
}

// Right for every line. Start r at b >> 1 to round.
int line_dda(struct Line line, int r, struct Dot dots[]) {
  struct Octant o = octant_of(line);
  int q = 0;
  for (int i = 0; i <= o.b; i++) {
    dots[i] = dot_at(line, o, i, q, r);
    r += o.a;
    if (r >= o.b) {
      r -= o.b;
      q += 1;
    }
  }
  return o.b + 1;
}

} // namespace subpixel
