// A stretch of memory that a pointer may not leave.
#pragma once

#include "vm/names.hpp"

namespace subpixel::vm {

struct Region {
  enum class Kind : uint8_t {
    area, // a part of the memory map, such as the palette
    variable,
    stack_array, // of variable length, or from alloca
    block,       // from malloc
    freed_block,
  };

  uint32_t address = 0;
  uint32_t size = 0;
  Kind kind = Kind::area;
  bool is_read_only = false;
  // Tells it from an earlier one that had the same number.
  uint16_t serial = 0;
  // For a stack array, the string that is its name.
  const Variable* variable = nullptr;
  // Of one on the stack: how far down the stack then went.
  uint32_t stack_pointer = 0;
  // Of a block. These are instructions.
  int allocated_by = 0;
  int freed_by = 0;

  [[nodiscard]] bool contains(uint32_t at, uint32_t bytes = 1) const {
    return uint64_t{at - address} + bytes <= size;
  }
  [[nodiscard]] bool holds_records() const {
    return kind == Kind::variable && element_of(*variable->type).record != nullptr;
  }
};

} // namespace subpixel::vm
