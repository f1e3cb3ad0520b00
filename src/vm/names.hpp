// The machine speaks of the compiler's types and instructions in nearly every line.
#pragma once

#include "cc/bytecode/bytecode.hpp"

namespace subpixel::vm {

using namespace cc;

} // namespace subpixel::vm
