#pragma once

#include "cc/arm/ir/ir.hpp"

namespace subpixel::cc::arm {

// The BIOS jumps to a handler in the ARM state, so every function that may be one is made ARM code.
void prepare_for_interrupts(Module& module);

} // namespace subpixel::cc::arm
