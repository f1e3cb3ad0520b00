// Marks the instructions that the machine can usually carry out in a few steps.
#pragma once

#include "script/bytecode/bytecode.hpp"

namespace subpixel::script {

void choose_shortcuts(Program& program);

} // namespace subpixel::script
