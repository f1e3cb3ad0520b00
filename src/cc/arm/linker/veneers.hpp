// A veneer is a few instructions that take a call where a branch cannot go: from Thumb code to ARM
// code or back, or into another memory. These are the ones that GNU ld uses for an ARM7TDMI.
#pragma once

#include "cc/arm/linker/pieces.hpp"

namespace subpixel::cc::arm {

// Gives each piece its zone, and sends the calls that need one through a veneer in that zone.
void add_veneers(Pieces& pieces);

} // namespace subpixel::cc::arm
