#include "judge/wording.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/number_text.hpp"
#include "kernels/fixed.hpp"

namespace subpixel::judge {

std::string as_number(double value) {
  return std::isfinite(value) ? format_number(value, 6)
                              : cc::text_of(cc::word_of_double(value), cc::Scalar::f64);
}

std::string as_fix(double value) {
  return as_number(value) + " [" + format_number(fix_to_decimal(static_cast<fix>(value))) + "]";
}

std::string as_truth(double value) {
  return translate(value != 0 ? tr("judge.isTrue") : tr("judge.isFalse"));
}

std::string as_mask(double value) {
  const auto mask = static_cast<uint32_t>(value);
  std::string text = "0b";
  for (int bit = std::max(4, 32 - std::countl_zero(mask)) - 1; bit >= 0; bit--) {
    text += (mask >> bit & 1) != 0 ? '1' : '0';
  }
  return text;
}

std::string Wording::of(const Numbers& values) const {
  cc::MessageArguments texts;
  for (size_t i = 0; i < std::min(values.size(), texts.size()); i++) {
    texts[i] = spelling(values[i]);
  }
  return fill_in(pattern, {texts[0], texts[1], texts[2], texts[3]});
}

} // namespace subpixel::judge
