// The two halves of mGBA's ARMRun, made quicker. Each instruction is still run by mGBA's function.
#pragma once

#include <cstring>

#include <mgba/internal/arm/arm.h>
#include <mgba/internal/arm/isa-arm.h>
#include <mgba/internal/arm/isa-thumb.h>

namespace subpixel::hardware {

// The instructions on their way. A copy of the processor's can stay in the host's registers.
template <typename Opcode> class Pipeline {
public:
  [[clang::always_inline]] explicit Pipeline(const ARMCore& cpu)
      : region_(reinterpret_cast<const char*>(cpu.memory.activeRegion)),
        mask_(cpu.memory.activeMask), address_(static_cast<uint32_t>(cpu.gprs[ARM_PC])),
        next_(cpu.prefetch[0]), after_next_(cpu.prefetch[1]) {}

  [[nodiscard, clang::always_inline]] Opcode next() const {
    return static_cast<Opcode>(next_);
  }

  [[nodiscard, clang::always_inline]] uint32_t address() const {
    return address_;
  }

  [[clang::always_inline]] void move_on() {
    address_ += sizeof(Opcode);
    Opcode fetched = 0;
    std::memcpy(&fetched, region_ + (address_ & mask_), sizeof fetched);
    next_ = after_next_;
    after_next_ = fetched;
  }

  [[clang::always_inline]] void put_back(ARMCore& cpu) const {
    cpu.gprs[ARM_PC] = static_cast<int32_t>(address_);
    cpu.prefetch[0] = next_;
    cpu.prefetch[1] = after_next_;
  }

private:
  const char* region_;
  uint32_t mask_;
  uint32_t address_;
  uint32_t next_;
  uint32_t after_next_;
};

// Moves the pipeline on. Returns the instruction that has come to its end.
template <typename Opcode> [[clang::always_inline]] inline Opcode fetch(ARMCore& cpu) {
  Pipeline<Opcode> pipeline(cpu);
  const Opcode opcode = pipeline.next();
  pipeline.move_on();
  pipeline.put_back(cpu);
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

constexpr uint32_t always = 0xE;

// The instructions whose bits under `mask` are `bits`.
struct Form {
  uint32_t mask = 0;
  uint32_t bits = 0;

  [[nodiscard, clang::always_inline]] constexpr bool has(uint32_t opcode) const {
    return (opcode & mask) == bits;
  }
};

constexpr Form branch{0x0F000000, 0x0A000000};

// The link can tell which function is meant, and puts it in place of the call.
template <Form form>
[[clang::always_inline]] inline void execute_as(ARMCore& cpu, uint32_t opcode) {
  [[clang::always_inline]] function_for(form.bits)(&cpu, (opcode & ~form.mask) | form.bits);
}

// For one at which `run_arithmetic` has stopped, whose condition therefore holds.
[[clang::always_inline]] inline void execute(ARMCore& cpu, uint32_t opcode) {
  if (branch.has(opcode)) {
    execute_as<branch>(cpu, opcode);
  } else {
    function_for(opcode)(&cpu, opcode);
  }
}

} // namespace subpixel::hardware
