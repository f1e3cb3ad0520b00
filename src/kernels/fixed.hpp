// Fixed point: an int that counts fractions. In 24.8, the usual
// form, it counts 1/256ths. fixed_formats.hpp has other forms.
#pragma once

#include <cstdint>

namespace subpixel {

// In 24.8: 24 bits for the whole part, then 8 for the fraction.
typedef int32_t fix; // NOLINT(modernize-use-using): it is C

constexpr int fix_bits = 8;

[[nodiscard]] fix fix_from_int(int whole);
[[nodiscard]] fix fix_from_decimal(double value);
[[nodiscard]] double fix_to_decimal(fix value);
[[nodiscard]] int truncate_fix(fix value);
[[nodiscard]] int round_fix(fix value);

[[nodiscard]] fix multiply_rounded(fix a, fix b);

// A result that does not fit wraps in 32 bits, as it does on a GBA.
[[nodiscard]] fix add_fix(fix a, fix b);
[[nodiscard]] fix subtract_fix(fix a, fix b);
[[nodiscard]] fix multiply_raw(fix a, fix b);
[[nodiscard]] fix multiply_wide(fix a, fix b);
[[nodiscard]] fix divide_fix(fix a, fix b);

} // namespace subpixel
