// A slot whose address goes only to loads and stores is as good as a variable for each of its
// parts.
#include <utility>

#include "cc/arm/optimiser/passes.hpp"

namespace subpixel::cc::arm {
namespace {

struct Part {
  int size = 0;
  Register variable = no_register;
};

struct Candidate {
  bool is_possible = true;
  // By offset.
  std::map<int, Part> parts;

  void add(const Instruction& access) {
    const int size = size_of(access.type);
    const Part& part = parts.try_emplace(access.offset, Part{size}).first->second;
    is_possible = is_possible && part.size == size && !access.is_volatile;
  }

  [[nodiscard]] bool has_separate_parts() const {
    constexpr size_t most_parts = 24;
    int64_t end = 0;
    for (const auto& [offset, part] : parts) {
      if (std::exchange(end, int64_t{offset} + part.size) > offset) {
        return false;
      }
    }
    return parts.size() <= most_parts;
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
  for (Candidate& candidate : candidates) {
    candidate.is_possible = candidate.is_possible && candidate.has_separate_parts();
  }
  return candidates;
}

} // namespace

bool promote_slots(Routine& routine) {
  const Table<int> slots = slots_by_register(routine);
  Table<Candidate> candidates = candidates_in(routine, slots);
  for (Block& block : routine.blocks) {
    for (Instruction& access : block) {
      const Operand base = access.is_access() ? access.operands[access.base_index()] : Operand{};
      if (base.is_constant() || slots[base.reg] < 0 || !candidates[slots[base.reg]].is_possible) {
        continue;
      }
      Register& variable = candidates[slots[base.reg]].parts[access.offset].variable;
      variable = variable != no_register ? variable : routine.new_variable();
      if (access.is(Opcode::store)) {
        access = make_move(variable, access.operands[0], access.location);
      } else {
        access.opcode = Opcode::extend;
        access.operands = {{variable}};
        access.offset = 0;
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
