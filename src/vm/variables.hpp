// A machine's variables, as a debugger shows them.
#pragma once

#include "bridge/shapes.hpp"
#include "vm/machine.hpp"

namespace subpixel::vm {

// The running functions from the innermost out, and then each file's globals, whose `function` is
// empty. Of a program that is stopped, the globals of the file where it is come first.
[[nodiscard]] bridge::List<bridge::CallVariables> variables_of(const Machine& machine,
                                                               bool is_stopped);

// One of those that is cut short there, as lines.
[[nodiscard]] std::string whole_variable(const Machine& machine, bool is_stopped, size_t call,
                                         size_t variable);

} // namespace subpixel::vm
