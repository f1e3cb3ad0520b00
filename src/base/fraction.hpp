// Parameters are exact fractions, so that 1/3 reaches a DDA as 1 and 3.
#pragma once

#include <cstdint>

namespace subpixel {

// The denominator is positive. Those from from_double are in lowest terms.
struct Fraction {
  static constexpr int decimal_places = 8;
  static constexpr int64_t decimal_denominator = 100'000'000;
  static constexpr int64_t largest_plain_denominator = 1'000'000;
  static constexpr double largest_magnitude = 1e10;

  int64_t numerator = 0;
  int64_t denominator = 1;

  // The fraction that `value` stands for: a decimal of up to eight places, or else a fraction with
  // a denominator up to a million. Anything else is rounded to eight places.
  // `value` must be within ±largest_magnitude.
  [[nodiscard]] static Fraction from_double(double value);

  [[nodiscard]] double to_double() const {
    return static_cast<double>(numerator) / static_cast<double>(denominator);
  }
  [[nodiscard]] bool is_whole() const {
    return denominator == 1;
  }
  [[nodiscard]] bool is_decimal() const {
    return decimal_denominator % denominator == 0;
  }

  bool operator==(const Fraction&) const = default;
};

} // namespace subpixel
