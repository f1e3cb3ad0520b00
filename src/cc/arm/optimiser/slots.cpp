// A slot whose address goes only to loads and stores is as good as a variable for each of its
// parts.
#include <utility>

#include "cc/arm/optimiser/passes.hpp"

namespace subpixel::cc::arm {
namespace {

struct Candidate {
  bool is_possible = true;
  // The slot is cut wherever an access begins or ends. This has a variable for each part, by its
  // offset. A variable's bits above those of its part mean nothing.
  std::map<int64_t, Register> parts;

  void add(const Instruction& access) {
    constexpr size_t most_cuts = 32;
    parts.try_emplace(access.offset, no_register);
    parts.try_emplace(int64_t{access.offset} + size_of(access.type), no_register);
    is_possible = is_possible && !access.is_volatile && parts.size() <= most_cuts;
  }
};

// By register: the slot whose address it is, or -1.
Table<int> slots_by_register(const Routine& routine) {
  Table<int> slots(routine.register_count, -1);
  for (const Block& block : routine.blocks) {
    for (const Instruction& instruction : block) {
      if (instruction.is(Opcode::frame)) {
        slots[instruction.result] = instruction.target;
      }
    }
  }
  return slots;
}

Table<Candidate> candidates_in(const Routine& routine, const Table<int>& slots) {
  Table<Candidate> candidates(routine.slots.count(), {});
  for (const Block& block : routine.blocks) {
    for (const Instruction& instruction : block) {
      for (size_t i = 0; i < instruction.operands.size(); i++) {
        const Operand operand = instruction.operands[i];
        if (operand.is_constant() || slots[operand.reg] < 0) {
          continue;
        }
        Candidate& candidate = candidates[slots[operand.reg]];
        if (instruction.is_access() && i == instruction.base_index()) {
          candidate.add(instruction);
        } else {
          candidate.is_possible = false;
        }
      }
    }
  }
  return candidates;
}

// One access may cover several parts, as when a struct of bytes is copied by words.
void replace_access(const Instruction& access, Candidate& slot, Routine& routine, Block& code) {
  const auto operate = [&](Opcode opcode, Operand a, Operand b) {
    code.push_back({.opcode = opcode,
                    .result = routine.new_register(),
                    .operands = {a, b},
                    .location = access.location});
    return Operand{code.back().result};
  };
  const int64_t end = int64_t{access.offset} + size_of(access.type);
  Operand loaded = constant(0);
  for (auto part = slot.parts.find(access.offset); part->first < end; ++part) {
    Register& variable = part->second;
    variable = variable != no_register ? variable : routine.new_variable();
    const Operand first_bit = constant(8 * (part->first - access.offset));
    if (access.is(Opcode::store)) {
      const Operand bits = operate(Opcode::shift_right, access.operands[0], first_bit);
      code.push_back(make_move(variable, bits, access.location));
      continue;
    }
    const int64_t next = std::next(part)->first;
    const int64_t mask = next < end ? (int64_t{1} << 8 * (next - part->first)) - 1 : -1;
    const Operand bits = operate(Opcode::bit_and, {variable}, constant(mask));
    loaded = operate(Opcode::bit_or, loaded, operate(Opcode::shift_left, bits, first_bit));
  }
  if (access.is(Opcode::load)) {
    code.push_back({.opcode = Opcode::extend,
                    .result = access.result,
                    .operands = {loaded},
                    .type = access.type,
                    .location = access.location});
  }
}

} // namespace

bool promote_slots(Routine& routine) {
  const Table<int> slots = slots_by_register(routine);
  Table<Candidate> candidates = candidates_in(routine, slots);
  for (Block& block : routine.blocks) {
    for (Instruction& each : std::exchange(block, {})) {
      const Operand base = each.is_access() ? each.operands[each.base_index()] : Operand{};
      if (base.is_constant() || slots[base.reg] < 0 || !candidates[slots[base.reg]].is_possible) {
        block.push_back(std::move(each));
      } else {
        replace_access(each, candidates[slots[base.reg]], routine, block);
      }
    }
  }
  if (routine.variables.empty()) {
    return false;
  }
  enter_ssa(routine);
  return true;
}

} // namespace subpixel::cc::arm
