// How a case, or its results, is put into words.
#pragma once

#include <string>

#include "judge/function_runner.hpp"

namespace subpixel::judge {

[[nodiscard]] std::string as_number(double value);
// The raw number, and then what it stands for.
[[nodiscard]] std::string as_fix(double value);
[[nodiscard]] std::string as_truth(double value);
[[nodiscard]] std::string as_mask(double value);

struct Wording {
  // With {0} to {3} for the values.
  std::string_view pattern;
  std::string (*spelling)(double value) = as_number;

  [[nodiscard]] std::string of(const Numbers& values) const;
};

} // namespace subpixel::judge
