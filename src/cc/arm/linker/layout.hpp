// Gives each piece its address.
#pragma once

#include "cc/arm/linker/pieces.hpp"

namespace subpixel::cc::arm {

// What one memory holds: first what the file has bytes for, and then the zeros.
struct MemoryUse {
  uint32_t start = 0;
  uint32_t filled_end = 0;
  uint32_t end = 0;
  // Where the file has those bytes.
  uint32_t image = 0;
};

struct Layout {
  // By Region.
  std::array<MemoryUse, 3> memories;
  uint32_t file_start = 0;
  uint32_t file_end = 0;
  uint32_t stack_top = 0;
  uint32_t heap_end = 0;

  [[nodiscard]] const MemoryUse& of(Region region) const {
    return memories[static_cast<size_t>(region)];
  }
};

// The first piece is the header, and the file begins with the memory that it is in.
[[nodiscard]] Layout lay_out(Pieces& pieces, uint32_t stack_bytes, Diagnostics& diagnostics);

} // namespace subpixel::cc::arm
