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

// As it was given, but a fraction that is stored exactly counts parts: 6/256, and not 3/128.
[[nodiscard]] std::string operand_text(const Values& values, const char* name,
                                       const Operand& operand, int bits);

} // namespace subpixel::fixed
