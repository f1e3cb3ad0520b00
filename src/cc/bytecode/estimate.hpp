// Gives each instruction the cycles that GCC's optimised code for it would take on a GBA.
// docs/students/writing-c.md has the method and its error.
#pragma once

#include "cc/bytecode/bytecode.hpp"

namespace subpixel::cc {

// In cycles.
struct CycleCosts {
  double add = 0;
  double multiply = 0;
  double divide = 0;
  double wide_multiply = 0;
  double float_add = 0;
  double float_multiply = 0;
  double float_divide = 0;
  double float_sine = 0;
  double memory = 0;
  double branch = 0;
  double call = 0;
  double constant_divide = 0;
  double wide_divide = 0;
  double float_compare = 0;
  double float_from_int = 0;
  double int_from_float = 0;
  double double_add = 0;
  double double_multiply = 0;
  double double_divide = 0;
  double float_root = 0;
  double float_floor = 0;
};

// The second prices are for the functions that a `section` attribute puts in IWRAM.
void estimate_costs(Program& program, const CycleCosts& cycle_costs, const CycleCosts& iwram_costs);

} // namespace subpixel::cc
