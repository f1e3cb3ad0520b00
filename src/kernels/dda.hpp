// A digital differential analyser: exact motion by any fraction,
// with ints alone.
#pragma once

namespace subpixel {

// The position is q + r / b, with 0 <= r < b. Each step adds a / b.
struct Dda {
  int q;
  int r;
  int a;
  int b;
};

void dda_step(struct Dda* x);
void dda_mirror(struct Dda* x, int wall);
[[nodiscard]] int dda_round(struct Dda x);

} // namespace subpixel
