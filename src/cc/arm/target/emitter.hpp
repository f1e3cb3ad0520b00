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

// It chooses what to write for an instruction. Each instruction set supplies the encodings.
class Emitter {
public:
  explicit Emitter(const Emitting& job) : job_(job), code_(job.code), frame_(job.frame) {}
  virtual ~Emitter() = default;

protected:
  // Of a jump or a branch it writes only the comparison.
  void emit(const Instruction& instruction);

  const Emitting& job_;
  Assembler& code_;
  const Frame& frame_;

private:
  virtual void move(Register to, Register from) = 0;
  virtual void move_constant(Register to, uint32_t value) = 0;
  virtual void symbol_address(Register to, const std::string& symbol, uint32_t offset) = 0;
  virtual void frame_address(Register to, int offset) = 0;
  virtual void compute(const Instruction& instruction) = 0;
  virtual void compare(const Instruction& test) = 0;
  virtual void truth_of(const Instruction& test) = 0;
  virtual void access_memory(const Instruction& access) = 0;
  virtual void call_symbol(const std::string& symbol) = 0;
  virtual void call_register(Register callee) = 0;
  virtual void call_bios(int number) = 0;
  virtual void leave() = 0;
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
