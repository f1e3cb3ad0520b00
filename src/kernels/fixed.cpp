#include "kernels/fixed.hpp"

#include <cmath>

namespace subpixel {

fix fix_from_int(int whole) {
  return whole * 256;
}

fix fix_from_decimal(double value) {
  return (fix)round(value * 256);
}

double fix_to_decimal(fix value) {
  return value / 256.0;
}

// A shift goes toward minus infinity, unlike /.
int truncate_fix(fix value) {
  return value >> 8;
}

// In 24.8 the half is 0x80. Halves go up.
int round_fix(fix value) {
  return (value + 0x80) >> 8;
}

// Unsigned, because C leaves signed overflow undefined.
fix add_fix(fix a, fix b) {
  return (fix)((uint32_t)a + (uint32_t)b);
}

fix subtract_fix(fix a, fix b) {
  return (fix)((uint32_t)a - (uint32_t)b);
}

// Right only if a is a plain int, not a fix.
fix multiply_raw(fix a, fix b) {
  return (fix)((uint32_t)a * (uint32_t)b);
}

// Cheap, but a loses its fraction.
fix multiply_rounded(fix a, fix b) {
  return round_fix(a) * b;
}

fix multiply_wide(fix a, fix b) {
  int64_t product = (int64_t)a * b;
  return (fix)(product >> 8);
}

// b must not be 0. The result is cut toward zero.
fix divide_fix(fix a, fix b) {
  int64_t shifted = (int64_t)a << 8;
  return (fix)(shifted / b);
}

} // namespace subpixel
