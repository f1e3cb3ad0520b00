// Turns a routine whose registers are all the processor's into code. One of these is for Thumb, and
// one for ARM.
#pragma once

#include "cc/arm/target/assembler.hpp"

namespace subpixel::cc::arm {

// From sp upward: arguments for calls, the slots, and the registers that are saved.
struct Frame {
  // A bit for each register that the routine must put back, and for lr if it is spoiled.
  uint32_t saved = 0;
  // Below the saved registers.
  int size = 0;
  Table<int> offsets;

  // From sp, for the `target` of a load, a store or a `frame`.
  [[nodiscard]] int offset_of(const Instruction& instruction) const;
};

struct Emitting {
  const Routine& routine;
  const Module& module;
  const Frame& frame;
  Assembler& code;
  bool serves_both_modes = true;
};

void emit_thumb(const Emitting& job);
void emit_arm(const Emitting& job);

// Ends a block. `next` is the one that follows in the code.
void emit_ways_out(const Instruction& last, int next, Assembler& code);

[[nodiscard]] constexpr uint32_t bit_for(Register reg) {
  return 1U << reg;
}

// A register's number, at its place in an instruction.
[[nodiscard]] constexpr uint32_t field(Register reg, int place) {
  return static_cast<uint32_t>(reg) << place;
}

} // namespace subpixel::cc::arm
