// Chooses the memory for each piece, and for the stack.
#pragma once

#include "cc/arm/image.hpp"
#include "cc/arm/linker/pieces.hpp"

namespace subpixel::cc::arm {

// The BIOS has the rest of IWRAM, with 160 bytes of stack for interrupt handlers.
constexpr uint32_t usable_iwram = address::stack_top - address::iwram;

// About as much stack as the program's deepest chain of calls takes, without recursion.
[[nodiscard]] uint32_t stack_needed_by(const Program& program);

// Code that would leave too little of IWRAM for the stack stays out of it, with a warning.
void choose_regions(Pieces& pieces, ImageKind kind, uint32_t stack_bytes, Diagnostics& diagnostics);

} // namespace subpixel::cc::arm
