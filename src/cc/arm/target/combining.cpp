#include "cc/arm/target/target.hpp"

namespace subpixel::cc::arm {
namespace {

class Combiner {
public:
  explicit Combiner(Routine& routine)
      : routine_(routine), uses_(use_counts(routine)), setters_(routine.register_count, nullptr),
        blocks_(routine.register_count, nullptr), addresses_(routine.register_count, 0) {
    for (const Block& block : routine.blocks) {
      for (const Instruction& instruction : block) {
        if (instruction.result != no_register) {
          setters_[instruction.result] = &instruction;
          blocks_[instruction.result] = &block;
        }
        if (has_plain_address(instruction)) {
          addresses_[instruction.operands[instruction.base_index()].reg]++;
        }
      }
    }
  }

  void run() {
    for (Block& block : routine_.blocks) {
      block_ = &block;
      for (Instruction& instruction : block) {
        if (has_plain_address(instruction)) {
          take_index(instruction);
        } else if (routine_.is_arm) {
          take_shift(instruction);
        }
      }
    }
  }

private:
  // It adds nothing to its base, though in Thumb it may have an index that holds 0.
  [[nodiscard]] bool has_plain_address(const Instruction& access) const {
    if (!access.is_access() || access.target != -1 || access.offset != 0) {
      return false;
    }
    const Instruction* index = setters_[access.operands.back().reg];
    return access.operands.size() == access.base_index() + 1 ||
           (index != nullptr && index->is(Opcode::move) && index->operands[0].is(0));
  }

  // From this block alone, since one from outside a loop costs nothing.
  [[nodiscard]] const Instruction* setter_of(Operand operand) const {
    return !operand.is_constant() && blocks_[operand.reg] == block_ ? setters_[operand.reg]
                                                                    : nullptr;
  }

  [[nodiscard]] const Instruction* shift_in(Operand operand) const {
    const Instruction* setter = setter_of(operand);
    const bool is_by_constant =
        setter != nullptr && is_shift(setter->opcode) && setter->operands[1].is_constant();
    return is_by_constant ? setter : nullptr;
  }

  void take_index(Instruction& access) {
    const size_t at = access.base_index();
    const Register base = access.operands[at].reg;
    const Instruction* sum = setter_of({base});
    if (sum == nullptr || !sum->is(Opcode::add) || sum->operands[1].is_constant() ||
        addresses_[base] < uses_[base]) {
      return;
    }
    const bool can_shift = size_of(access.type) != 2 && access.type != Scalar::i8;
    if (sum->shift_count == 0 || can_shift) {
      access.operands.resize(at);
      access.operands.insert(access.operands.end(), sum->operands.begin(), sum->operands.end());
      access.shift = sum->shift;
      access.shift_count = sum->shift_count;
    }
  }

  // ARM shifts an operand for nothing.
  void take_shift(Instruction& instruction) {
    const bool is_test = instruction.is(Opcode::compare) || instruction.is(Opcode::branch);
    const bool is_plain = instruction.is(Opcode::add) || (instruction.opcode >= Opcode::bit_and &&
                                                          instruction.opcode <= Opcode::subtract);
    std::vector<Operand>& operands = instruction.operands;
    if ((!is_test && !is_plain) || operands[0].is_constant() || operands[1].is_constant()) {
      return;
    }
    if (shift_in(operands[1]) == nullptr && shift_in(operands[0]) != nullptr) {
      std::swap(operands[0], operands[1]);
      instruction.condition = mirrored(instruction.condition);
      instruction.is_reversed = instruction.is(Opcode::subtract);
    }
    if (const Instruction* shift = shift_in(operands[1])) {
      instruction.shift = shift->opcode;
      instruction.shift_count = shift->operands[1].value;
      operands[1] = shift->operands[0];
    }
  }

  Routine& routine_;
  Table<int> uses_;
  Table<const Instruction*> setters_;
  Table<const Block*> blocks_;
  // How many of each register's uses are as a plain address.
  Table<int> addresses_;
  const Block* block_ = nullptr;
};

} // namespace

void combine_instructions(Routine& routine) {
  Combiner(routine).run();
}

} // namespace subpixel::cc::arm
