// How much each value wants a register, and what becomes of one that gets none.
#pragma once

#include "cc/arm/target/target.hpp"

namespace subpixel::cc::arm {

struct Demand {
  // The time that it would lose without one.
  float weight = 0;
  // If it had the same register as one of these, a move would be saved.
  std::vector<Register> partners;
  // It only carries a spilled value to or from one instruction, and must have a register.
  bool is_temporary = false;
  // In Thumb code, it is to have one of r8 to r11. That is slower than the rest, but beats the
  // stack.
  bool is_high = false;
  int settings = 0;
  // If it is a constant or an address, the instruction that makes it.
  std::optional<Instruction> recipe;
};

class Spiller {
public:
  Spiller(Routine& routine, const Table<float>& frequencies)
      : routine_(routine), frequencies_(frequencies) {}

  // For the routine as it is now.
  const Table<Demand>& demands();
  void spill(const std::vector<Register>& spilled);

private:
  // Where a value has gone. With neither of these, it is a high register.
  struct Home {
    std::optional<Instruction> recipe;
    int slot = -1;
  };

  void weigh(const Instruction& instruction, float frequency);
  void rewrite(Instruction instruction, Block& code);
  [[nodiscard]] const Home* home_of(Register reg, const Instruction& user) const;
  void fetch(Register to, Register reg, SourceLocation location, Block& code) const;
  void put_away(Register from, Register reg, SourceLocation location, Block& code) const;
  Register new_temporary();

  Routine& routine_;
  const Table<float>& frequencies_;
  Table<Demand> demands_;
  // Of those that are being spilled.
  std::map<Register, Home> homes_;
};

} // namespace subpixel::cc::arm
