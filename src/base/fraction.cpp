#include "base/fraction.hpp"

#include <cmath>
#include <numeric>
#include <optional>

namespace subpixel {
namespace {

Fraction nearest_decimal(double value) {
  const int64_t numerator = std::llround(value * Fraction::decimal_denominator);
  const int64_t common = std::gcd(numerator, Fraction::decimal_denominator);
  return {numerator / common, Fraction::decimal_denominator / common};
}

// Walks the continued fraction, whose convergents include every close fraction of small terms.
std::optional<Fraction> plain_fraction(double value) {
  const double magnitude = std::abs(value);
  Fraction previous{1, 0};
  Fraction current{static_cast<int64_t>(magnitude), 1};
  double rest = magnitude - std::floor(magnitude);

  while (std::abs(current.to_double() - magnitude) > magnitude * 1e-15) {
    if (rest * 2 * Fraction::largest_plain_denominator < 1) {
      return std::nullopt;
    }
    const double inverse = 1 / rest;
    const auto term = static_cast<int64_t>(inverse);
    rest = inverse - static_cast<double>(term);

    const int64_t denominator = term * current.denominator + previous.denominator;
    if (denominator > Fraction::largest_plain_denominator) {
      return std::nullopt;
    }
    const Fraction next{term * current.numerator + previous.numerator, denominator};
    previous = current;
    current = next;
  }
  return Fraction{value < 0 ? -current.numerator : current.numerator, current.denominator};
}

} // namespace

Fraction Fraction::from_double(double value) {
  const Fraction decimal = nearest_decimal(value);
  if (decimal.to_double() == value) {
    return decimal;
  }
  return plain_fraction(value).value_or(decimal);
}

} // namespace subpixel
