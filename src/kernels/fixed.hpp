// 24.8 fixed point: an int that counts 1/256ths.
#pragma once

#include <cstdint>

namespace subpixel {

// 24 bits of sign and whole part, then 8 bits of fraction.
typedef int32_t fix; // NOLINT(modernize-use-using): lessons show this line to students of C

constexpr int fix_shift = 8;
constexpr fix fix_one = 1 << fix_shift;

[[nodiscard]] fix fix_from_int(int whole);
[[nodiscard]] fix fix_from_decimal(double value);
[[nodiscard]] int truncate_fix(fix value);
[[nodiscard]] int round_fix(fix value);

} // namespace subpixel
