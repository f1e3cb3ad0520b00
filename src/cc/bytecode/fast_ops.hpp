// Marks the instructions that the machine can usually carry out in a few steps.
#pragma once

#include "cc/bytecode/bytecode.hpp"

namespace subpixel::cc {

void choose_fast_ops(Program& program);

} // namespace subpixel::cc
