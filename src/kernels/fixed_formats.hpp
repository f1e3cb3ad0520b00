// fixed.hpp's functions for any number of fraction bits, from 0 to
// 16. Results wrap in 32 bits. These are C++ overloads, for the
// labs that let the format be chosen: lessons cannot quote them.
#pragma once

#include <cmath>

#include "kernels/fixed.hpp"

namespace subpixel {

[[nodiscard]] inline fix fix_from_int(int whole, int bits) {
  return whole << bits;
}

[[nodiscard]] inline fix fix_from_decimal(double value, int bits) {
  return (fix)llround(value * (1 << bits));
}

[[nodiscard]] inline double fix_to_decimal(fix value, int bits) {
  return (double)value / (1 << bits);
}

[[nodiscard]] inline int truncate_fix(fix value, int bits) {
  return value >> bits;
}

[[nodiscard]] inline int round_fix(fix value, int bits) {
  fix half = (1 << bits) >> 1;
  return add_fix(value, half) >> bits;
}

[[nodiscard]] inline fix multiply_rounded(fix a, fix b, int bits) {
  return multiply_raw(round_fix(a, bits), b);
}

[[nodiscard]] inline fix multiply_wide(fix a, fix b, int bits) {
  return (fix)((int64_t)a * b >> bits);
}

[[nodiscard]] inline fix divide_fix(fix a, fix b, int bits) {
  return (fix)(((int64_t)a << bits) / b);
}

} // namespace subpixel
