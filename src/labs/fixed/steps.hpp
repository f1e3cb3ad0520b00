// The working in words, a line for each row of the screen.
#pragma once

#include "labs/fixed/model.hpp"

namespace subpixel::fixed {

struct Step {
  std::string words;
  bool is_fault = false;
  // At which it appears.
  int frame = 0;
};

[[nodiscard]] std::array<Step, row_count + 1> steps_of(const Working& work, const Values& values);

} // namespace subpixel::fixed
