// Gives each global its address.
#include "cc/bytecode/generator.hpp"

namespace subpixel::cc {

void Generator::lay_out_globals() {
  for (const Variable& variable : program_.checked->variables) {
    if (variable.is_static && variable.is_defined) {
      const int index = reserve(program_.globals, program_.globals_size, variable);
      const auto at = address::ram + static_cast<uint32_t>(program_.globals.back().offset);
      globals_[&variable] = pointer_to(at, first_global_object + static_cast<size_t>(index));
    }
  }
}

} // namespace subpixel::cc
