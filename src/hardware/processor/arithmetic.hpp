// Most ARM instructions only work on registers, or are passed over. A call takes longer than one of
// those does, so they have a loop of their own that makes none.
#pragma once

#include <utility>

#include "hardware/processor/step.hpp"

namespace subpixel::hardware {

// Bits 20 to 27 of an instruction are its kind. Arithmetic has the lowest.
constexpr uint32_t arithmetic_kinds = 64;

// Each of these returns false, having done nothing, for any other instruction, and for the rare
// ones that rotate or that shift by a register.
template <uint32_t bits>
[[clang::always_inline]] inline bool execute_with_register(ARMCore& cpu, uint32_t opcode) {
  constexpr uint32_t kind_and_shift = 0x0FF00070;
  constexpr uint32_t lsl = 0x00;
  constexpr uint32_t lsr = 0x20;
  constexpr uint32_t asr = 0x40;
  const uint32_t shift = opcode & 0x70;
  if (shift == lsl) {
    execute_as<Form{kind_and_shift, bits | lsl}>(cpu, opcode);
  } else if (shift == lsr) {
    execute_as<Form{kind_and_shift, bits | lsr}>(cpu, opcode);
  } else if (shift == asr) {
    execute_as<Form{kind_and_shift, bits | asr}>(cpu, opcode);
  } else {
    return false;
  }
  return true;
}

template <uint32_t kind>
[[clang::always_inline]] inline bool execute_kind(ARMCore& cpu, uint32_t opcode) {
  constexpr uint32_t bits = kind << 20;
  // It would be a comparison that sets no flags, and so has been given to other instructions.
  constexpr Form not_arithmetic{0x0D900000, 0x01000000};
  constexpr Form with_constant{0x02000000, 0x02000000};
  if constexpr (not_arithmetic.has(bits)) {
    return false;
  } else if constexpr (with_constant.has(bits)) {
    execute_as<Form{0x0FF00000, bits}>(cpu, opcode);
    return true;
  } else {
    return execute_with_register<bits>(cpu, opcode);
  }
}

template <uint32_t... kinds>
[[clang::always_inline]] inline bool
execute_arithmetic(ARMCore& cpu, uint32_t opcode,
                   std::integer_sequence<uint32_t, kinds...> /*all*/) {
  constexpr Form writes_program_counter{0x0000F000, 0x0000F000};
  if (writes_program_counter.has(opcode)) {
    return false;
  }
  // The compiler makes a table of jumps of this.
  const uint32_t kind = opcode >> 20 & 0xFF;
  bool is_done = false;
  (void)((kind == kinds && (is_done = execute_kind<kinds>(cpu, opcode), true)) || ...);
  return is_done;
}

// Stops before any other instruction, at an event, or at `end`. `cycles` has an element for each
// halfword. Returns how far in them it has got.
[[clang::noinline]] inline uint64_t* run_arithmetic(ARMCore& cpu, uint64_t* cycles,
                                                    const uint64_t* end) {
  constexpr auto kinds = std::make_integer_sequence<uint32_t, arithmetic_kinds>();
  const uint32_t cycles_each = 1 + cpu.memory.activeSeqCycles32;
  int32_t now = cpu.cycles;
  Pipeline<uint32_t> pipeline(cpu);
  do {
    const uint32_t opcode = pipeline.next();
    cpu.gprs[ARM_PC] = static_cast<int32_t>(pipeline.address() + WORD_SIZE_ARM);
    const uint32_t condition = opcode >> 28;
    if ((condition == always || holds(condition, cpu.cpsr)) &&
        !execute_arithmetic(cpu, opcode, kinds)) {
      break;
    }
    pipeline.move_on();
    now += static_cast<int32_t>(cycles_each);
    *cycles += cycles_each;
    cycles += 2;
  } while (now < cpu.nextEvent && cycles < end);
  pipeline.put_back(cpu);
  cpu.cycles = now;
  return cycles;
}

} // namespace subpixel::hardware
