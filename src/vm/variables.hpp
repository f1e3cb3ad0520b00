// A machine's variables, as a debugger shows them.
#pragma once

#include "bridge/shapes.hpp"
#include "vm/values.hpp"

namespace subpixel::vm {

// By its place in Program::globals.
[[nodiscard]] StoredValue value_of_global(const Machine& machine, size_t index);
[[nodiscard]] StoredValue value_of_local(const Machine& machine, const Machine::Frame& frame,
                                         const Local& local);

// One of the student's: an external one, or else a static one, or else the outermost running
// function's.
[[nodiscard]] std::optional<StoredValue> variable_named(const Machine& machine,
                                                        std::string_view name);

// The running functions from the innermost out, and then each file's globals, whose `function` is
// empty. Of a program that is stopped, the globals of the file where it is come first.
[[nodiscard]] bridge::List<bridge::CallVariables> variables_of(const Machine& machine,
                                                               bool is_stopped);

// One of those that is cut short there, as lines.
[[nodiscard]] std::string whole_variable(const Machine& machine, bool is_stopped, size_t call,
                                         size_t variable);

} // namespace subpixel::vm
