#include "kernels/fixed.hpp"

#include <cmath>

namespace subpixel {

fix fix_from_int(int whole) {
  return whole << 8;
}

// The nearest number of 1/256ths.
fix fix_from_decimal(double value) {
  return (fix)lround(value * 256);
}

// Drops the fraction. A shift goes toward minus infinity, unlike / 256.
int truncate_fix(fix value) {
  return value >> 8;
}

// 0x80 is one half, so halves go up.
int round_fix(fix value) {
  return (value + 0x80) >> 8;
}

} // namespace subpixel
