// Builds a block's instructions anew. Each is made as simple as it can be, and one whose value is
// already in a register is left out.
#pragma once

#include <unordered_map>

#include "cc/arm/ir/flow.hpp"
#include "cc/arm/optimiser/memory.hpp"

namespace subpixel::cc::arm {

// What a register can hold, as a signed number.
struct Range {
  int64_t least = INT32_MIN;
  int64_t most = INT32_MAX;

  [[nodiscard]] bool is_within(Range outer) const {
    return least >= outer.least && most <= outer.most;
  }
};

[[nodiscard]] Range range_of_type(Scalar type);

// How a register got its value. It is a phi if that is not known.
struct Definition {
  Opcode opcode = Opcode::phi;
  Operand a;
  Operand b;
  Condition condition = Condition::always;
  Scalar type = Scalar::i32;
  int target = -1;
  Range range;
};

class Folder {
public:
  Folder(Routine& routine, const Flow& flow, MemoryModel& memory, bool folds)
      : routine_(routine), flow_(flow), memory_(memory), folds_(folds),
        definitions_(routine.register_count, {}) {}

  // Blocks must come after those that dominate them.
  void begin(int block, Block& code);
  // Adds it as it is.
  void keep(Instruction instruction);
  // For a computation. Returns where its value is.
  Operand compute(Instruction instruction);
  Operand compute(Opcode opcode, Operand a, Operand b);
  Operand extend(Operand value, Scalar type);

  // Of a compare or a branch. Returns its truth, if that is certain.
  std::optional<bool> fold_test(Instruction& test);
  // Moves what is constant in an access's address into its offset.
  void fold_address(Instruction& access);

  [[nodiscard]] Definition definition_of(Operand operand) const;

  SourceLocation location;

private:
  struct Known {
    int block = 0;
    Instruction instruction;
  };

  [[nodiscard]] Range range_of(Operand operand) const;
  [[nodiscard]] Range range_of(const Instruction& instruction) const;
  // Splits off what it adds.
  Operand without_constant(Operand value, int32_t& sum, int depth);

  // algebra.cpp. These give nothing if there is no simpler form.
  std::optional<Operand> fold(Instruction& instruction);
  std::optional<Operand> fold_sum(Opcode opcode, Operand a, Operand b);
  std::optional<Operand> fold_product(Operand a, Operand b);
  std::optional<Operand> fold_bits(Opcode opcode, Operand a, Operand b);
  std::optional<Operand> fold_shift(Opcode opcode, Operand a, Operand b);
  std::optional<Operand> fold_extension(Operand a, Scalar type);
  // division.cpp
  std::optional<Operand> fold_division(Opcode opcode, Operand a, Operand b);
  Operand quotient(Operand a, int32_t divisor);
  Operand unsigned_quotient(Operand a, uint32_t divisor);

  Routine& routine_;
  const Flow& flow_;
  MemoryModel& memory_;
  bool folds_;
  int block_ = 0;
  Block* code_ = nullptr;
  Table<Definition> definitions_;
  // By a hash of what they compute.
  std::unordered_map<uint32_t, std::vector<Known>> known_;
};

} // namespace subpixel::cc::arm
