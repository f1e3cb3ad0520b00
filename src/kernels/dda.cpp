#include "kernels/dda.hpp"

namespace subpixel {

void dda_step(struct Dda* x) {
  x->r += x->a;
  while (x->r >= x->b) { // carry
    x->r -= x->b;
    x->q += 1;
  }
  while (x->r < 0) { // borrow, when a is negative
    x->r += x->b;
    x->q -= 1;
  }
}

// Reflects the position in a wall, and turns around.
void dda_mirror(struct Dda* x, int wall) {
  x->q = 2 * wall - x->q;
  if (x->r > 0) {
    x->r = x->b - x->r;
    x->q -= 1;
  }
  x->a = -x->a;
}

// Halves go up.
int dda_round(struct Dda x) {
  return 2 * x.r >= x.b ? x.q + 1 : x.q;
}

} // namespace subpixel
