// A machine's variables, as a debugger shows them.
#pragma once

#include "bridge/shapes.hpp"
#include "vm/machine.hpp"

namespace subpixel::vm {

// The running functions from the innermost out, and then the globals, whose `function` is empty.
[[nodiscard]] bridge::List<bridge::CallVariables> variables_of(const Machine& machine);

// "384 → 1.5".
[[nodiscard]] std::string fix_text(int32_t raw);

} // namespace subpixel::vm
