// Numbers as people type and read them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace subpixel {

constexpr size_t longest_typed_value = 200; // bytes

enum class NumberFault : uint8_t { none, not_a_number, divides_by_zero };

struct TypedNumber {
  NumberFault fault = NumberFault::none;
  double value = 0;
  bool has_slash = false;
};

// Whether "1,000" is a thousand, as it is for a count, or one, as it is for a speed.
enum class Grouping : uint8_t { none, thousands };

// Turns full-width and typographic characters into ASCII, lowers the case and trims spaces.
[[nodiscard]] std::string plain_ascii(std::string_view typed);

// As plain_ascii, and without this unit at its end: "-37°" gives "-37".
[[nodiscard]] std::string without_unit(std::string_view typed, std::string_view unit);

// Reads forms such as 1.5, 1,5, .5, −2, １．５, 1e-1, 1/3, 1,000,000 and 100万. The value may be
// infinite.
[[nodiscard]] TypedNumber read_number(std::string_view typed, Grouping grouping = Grouping::none);

// With exactly this many decimals, and never "-0". What is not a finite number is a dash.
[[nodiscard]] std::string format_fixed(double value, int decimals);

// As C writes it, with zeros in front: 0x0403.
[[nodiscard]] std::string format_hex(uint32_t bits, int digits);

// A share from 0 to 1, or a dash for NaN.
[[nodiscard]] std::string format_percent(double share, int decimals = 1);

// "24.8" for 8 fraction bits.
[[nodiscard]] std::string fixed_format_name(int fraction_bits);

// With at most this many decimals: no trailing zeros.
[[nodiscard]] std::string format_number(double value, int decimals = 8);

} // namespace subpixel
