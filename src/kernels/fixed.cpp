#include "kernels/fixed.hpp"

#include <cmath>

namespace subpixel {

fix fix_from_int(int whole, int bits) {
  return whole << bits;
}

// In 24.8, bits is 8 and 1 << bits is 256.
fix fix_from_decimal(double value, int bits) {
  return (fix)llround(value * (1 << bits));
}

double fix_to_decimal(fix value, int bits) {
  return (double)value / (1 << bits);
}

// A shift goes toward minus infinity, unlike /.
int truncate_fix(fix value, int bits) {
  return value >> bits;
}

// In 24.8 the half is 0x80. Halves go up.
int round_fix(fix value, int bits) {
  fix half = (1 << bits) >> 1;
  return add_fix(value, half) >> bits;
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
fix multiply_rounded(fix a, fix b, int bits) {
  return multiply_raw(round_fix(a, bits), b);
}

fix multiply_wide(fix a, fix b, int bits) {
  int64_t product = (int64_t)a * b;
  return (fix)(product >> bits);
}

// b must not be 0. The result is cut toward zero.
fix divide_fix(fix a, fix b, int bits) {
  int64_t shifted = (int64_t)a << bits;
  return (fix)(shifted / b);
}

} // namespace subpixel
