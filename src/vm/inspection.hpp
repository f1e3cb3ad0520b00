// What the views of the machine ask. None of it disturbs a run.
#pragma once

#include "bridge/shapes.hpp"
#include "vm/machine.hpp"

namespace subpixel::vm {

// A write-only register gives what was last written, and an address with nothing at it 0.
[[nodiscard]] std::string peek(const Machine& machine, uint32_t at, size_t count);

// The globals, the locals that are in memory, and the blocks in use.
[[nodiscard]] bridge::List<bridge::MemoryObject> memory_objects_of(const Machine& machine);

// None until the program has set the display.
[[nodiscard]] std::optional<bridge::PixelOrigin> origin_of_pixel(const Machine& machine, int x,
                                                                 int y);

} // namespace subpixel::vm
