// Finds floating-point work that has just been done, which an optimiser would not do again. Like
// loops.hpp, it is for the estimate of cycles alone.
#pragma once

#include "cc/bytecode/bytecode.hpp"

namespace subpixel::cc {

// For each of the routine's instructions.
[[nodiscard]] std::vector<bool> repeats_in(const Program& program, const CompiledFunction& routine);

} // namespace subpixel::cc
