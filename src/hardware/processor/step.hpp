// The two halves of mGBA's ARMRun, made quicker. Each instruction is still run by mGBA's function.
#pragma once

#include <bit>
#include <cstring>

#include <mgba/internal/arm/arm.h>
#include <mgba/internal/arm/isa-arm.h>
#include <mgba/internal/arm/isa-thumb.h>

namespace subpixel::hardware {

// Moves the pipeline on. Returns the instruction that has come to its end.
template <typename Opcode> [[clang::always_inline]] inline Opcode fetch(ARMCore& cpu) {
  const auto opcode = static_cast<Opcode>(cpu.prefetch[0]);
  cpu.prefetch[0] = cpu.prefetch[1];
  const uint32_t address = static_cast<uint32_t>(cpu.gprs[ARM_PC]) + sizeof opcode;
  cpu.gprs[ARM_PC] = static_cast<int32_t>(address);
  Opcode fetched = 0;
  const auto* region = reinterpret_cast<const char*>(cpu.memory.activeRegion);
  std::memcpy(&fetched, region + (address & cpu.memory.activeMask), sizeof fetched);
  cpu.prefetch[1] = fetched;
  return opcode;
}

// Each odd condition is the opposite of the one before it.
[[clang::always_inline]] inline bool holds(uint32_t condition, PSR status) {
  // Each has a bit for each of the 16 states of the four flags.
  constexpr int n = 0xFF00;
  constexpr int z = 0xF0F0;
  constexpr int c = 0xCCCC;
  constexpr int v = 0xAAAA;
  static constexpr int states[] = {z, c, n, v, c & ~z, ~(n ^ v), ~(n ^ v) & ~z, ~0};
  const uint32_t flags = static_cast<uint32_t>(status.packed) >> 28;
  return ((static_cast<uint32_t>(states[condition / 2]) >> flags ^ condition) & 1) != 0;
}

[[clang::always_inline]] inline void execute(ARMCore& cpu, uint16_t opcode) {
  _thumbTable[opcode >> 6](&cpu, opcode);
}

[[clang::always_inline]] inline ARMInstruction function_for(uint32_t opcode) {
  return _armTable[(opcode >> 16 & 0xFF0) | (opcode >> 4 & 0xF)];
}

// The instructions whose bits under `mask` are `bits`.
struct Form {
  uint32_t mask = 0;
  uint32_t bits = 0;
  // The other bits by which mGBA chooses its function.
  uint32_t choosing = 0;

  [[nodiscard, clang::always_inline]] constexpr bool has(uint32_t opcode) const {
    return (opcode & mask) == bits;
  }
  [[nodiscard]] constexpr Form with(uint32_t bit, bool is_set) const {
    return {mask | bit, is_set ? bits | bit : bits, choosing - bit};
  }
};

constexpr uint32_t operation_bits = 0x01F00000;
constexpr uint32_t shift_bits = 0x00000060;
constexpr Form arithmetic_with_constant{0x0E000000, 0x02000000, operation_bits};
constexpr Form arithmetic_with_register{0x0E000010, 0x00000000, operation_bits | shift_bits};
constexpr Form branch{0x0F000000, 0x0A000000};
// It would be a comparison that sets no flags, and so has been given to other instructions.
constexpr Form not_arithmetic{0x0D900000, 0x01000000};

// Tests a bit at a time, until the link can tell which function is meant, and puts it in place.
template <Form form>
[[clang::always_inline]] inline void execute_form(ARMCore& cpu, uint32_t opcode) {
  constexpr uint32_t bit = std::bit_floor(form.choosing);
  if constexpr (bit != 0) {
    if ((opcode & bit) != 0) {
      execute_form<form.with(bit, true)>(cpu, opcode);
    } else {
      execute_form<form.with(bit, false)>(cpu, opcode);
    }
  } else if constexpr (not_arithmetic.has(form.bits)) {
    function_for(opcode)(&cpu, opcode);
  } else {
    [[clang::always_inline]] function_for(form.bits)(&cpu, (opcode & ~form.mask) | form.bits);
  }
}

// A call through a pointer takes longer than most instructions do, above all where the host guards
// against Spectre and so predicts none. The commonest forms do without one.
[[clang::always_inline]] inline void execute_arm(ARMCore& cpu, uint32_t opcode) {
  if (arithmetic_with_constant.has(opcode)) {
    execute_form<arithmetic_with_constant>(cpu, opcode);
  } else if (arithmetic_with_register.has(opcode)) {
    execute_form<arithmetic_with_register>(cpu, opcode);
  } else if (branch.has(opcode)) {
    execute_form<branch>(cpu, opcode);
  } else {
    function_for(opcode)(&cpu, opcode);
  }
}

[[clang::always_inline]] inline void execute(ARMCore& cpu, uint32_t opcode) {
  constexpr uint32_t always = 0xE;
  const uint32_t condition = opcode >> 28;
  if (condition == always || holds(condition, cpu.cpsr)) {
    execute_arm(cpu, opcode);
  } else {
    cpu.cycles += static_cast<int32_t>(1 + cpu.memory.activeSeqCycles32);
  }
}

} // namespace subpixel::hardware
