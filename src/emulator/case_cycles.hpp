// The exact cycles of an exercise's cases, for its budget.
#pragma once

#include "cc/compile.hpp"

namespace subpixel::emulator {

struct Weighing {
  cc::Harness harness;
  int cases = 0;
  // It stops after the first case that takes more.
  uint64_t limit = 0;
  bool starts_afresh = false;
};

// For each case: from the first instruction of the function to its return, as Thumb code in ROM.
// The list stops short of a case that crashes, and is empty if no ROM can be made.
[[nodiscard]] std::vector<double> cycles_of_cases(const cc::Project& project, Weighing weighing,
                                                  std::string_view library);

} // namespace subpixel::emulator
