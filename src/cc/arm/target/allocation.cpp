// The values that are used most for their length get the processor's registers first. One that
// finds none is kept on the stack, or is made again wherever it is wanted, and then all start
// afresh.
#include <bit>
#include <utility>

#include "base/sorting.hpp"
#include "cc/arm/target/lifetimes.hpp"
#include "cc/arm/target/spilling.hpp"

namespace subpixel::cc::arm {
namespace {

void rename(Routine& routine, const auto& name_of) {
  for (Block& block : routine.blocks) {
    for (Instruction& instruction : block) {
      instruction.result = instruction.result < 0 ? no_register : name_of(instruction.result);
      for (Operand& operand : instruction.operands) {
        operand.reg = operand.is_constant() ? no_register : name_of(operand.reg);
      }
    }
    std::erase_if(block, [](const Instruction& each) {
      return each.is(Opcode::move) && each.result == each.operands[0].reg;
    });
  }
}

// For sort_by: the greatest of these positive numbers comes first.
int64_t falling(float number) {
  return -int64_t{std::bit_cast<int32_t>(number)};
}

// The two ends of a move become one register, if they are never wanted at the same time.
void coalesce(Routine& routine, const Table<float>& frequencies) {
  struct Move {
    Register to = no_register;
    Register from = no_register;
    float frequency = 0;
  };
  std::vector<Move> moves;
  for (int block = 0; block < routine.blocks.count(); block++) {
    for (const Instruction& each : routine.blocks[block]) {
      if (each.is(Opcode::move) && std::min(each.result, each.operands[0].reg) >= first_virtual) {
        moves.push_back({each.result, each.operands[0].reg, frequencies[block]});
      }
    }
  }
  sort_by(moves, [](const Move& move) { return falling(move.frequency); });

  Table<Lifetime> lifetimes = lifetimes_in(routine);
  Table<Register> joined_to(routine.register_count, no_register);
  const auto name_of = [&joined_to](Register reg) {
    while (joined_to[reg] != no_register) {
      reg = joined_to[reg];
    }
    return reg;
  };
  for (const Move& move : moves) {
    Register kept = name_of(move.to);
    Register gone = name_of(move.from);
    if (kept != gone && !overlap(lifetimes[kept], lifetimes[gone])) {
      if (lifetimes[kept].size() < lifetimes[gone].size()) {
        std::swap(kept, gone);
      }
      lifetimes[kept] = joined(lifetimes[kept], std::exchange(lifetimes[gone], {}));
      joined_to[gone] = kept;
    }
  }
  rename(routine, name_of);
}

class Allocator {
public:
  Allocator(const Routine& routine, const Table<Demand>& demands)
      : assigned(routine.register_count, no_register), is_arm_(routine.is_arm), demands_(demands),
        lifetimes_(lifetimes_in(routine)), taken_(first_virtual, {}) {
    for (Register reg = 0; reg < first_virtual; reg++) {
      take(reg, reg);
    }
  }

  // Returns those that are left without one.
  std::vector<Register> run() {
    std::vector<Register> waiting;
    for (Register reg = first_virtual; reg < lifetimes_.count(); reg++) {
      if (!lifetimes_[reg].empty()) {
        waiting.push_back(reg);
      }
    }
    sort_by(waiting, [this](Register reg) { return falling(urgency_of(reg)); });
    std::erase_if(waiting, [this](Register reg) { return assign(reg); });
    return waiting;
  }

  Table<Register> assigned;

private:
  [[nodiscard]] float urgency_of(Register reg) const {
    constexpr float unspillable = 1e30F;
    // So that a short life counts for less than a busy one.
    int length = 30;
    for (const Span span : lifetimes_[reg]) {
      length += span.end - span.start;
    }
    const bool is_shortest = lifetimes_[reg].size() == 1 && length <= 30 + 2;
    return demands_[reg].is_temporary || (is_shortest && !demands_[reg].is_high)
               ? unspillable
               : demands_[reg].weight / static_cast<float>(length);
  }

  [[nodiscard]] bool is_free(Register own, Register reg) const {
    return std::ranges::none_of(lifetimes_[reg], [&spans = taken_[own]](Span span) {
      const auto next = spans.upper_bound(span.start);
      return next != spans.end() && next->second < span.end;
    });
  }

  void take(Register own, Register reg) {
    assigned[reg] = own;
    for (const Span span : lifetimes_[reg]) {
      taken_[own][span.end] = span.start;
    }
  }

  bool assign(Register reg) {
    // Those that a call may change come first, since the rest have to be saved.
    std::vector<Register> choices{3, 2, 1, 0, 4, 5, 6, 7};
    if (is_arm_) {
      choices.insert(choices.end(), {8, 9, 10, 11, lr});
    } else if (demands_[reg].is_high) {
      choices = {8, 9, 10, 11};
    }
    std::vector<Register> liked;
    for (const Register partner : demands_[reg].partners) {
      if (std::ranges::find(choices, assigned[partner]) != choices.end()) {
        liked.push_back(assigned[partner]);
      }
    }
    liked.insert(liked.end(), choices.begin(), choices.end());
    const auto own = std::ranges::find_if(liked, [&](Register each) { return is_free(each, reg); });
    if (own != liked.end()) {
      take(*own, reg);
    }
    return own != liked.end();
  }

  bool is_arm_;
  const Table<Demand>& demands_;
  Table<Lifetime> lifetimes_;
  // For each of the processor's registers: the start of each span, by its end.
  Table<std::map<int, int>> taken_;
};

} // namespace

bool sets_result_early(const Instruction& instruction, bool is_arm) {
  const bool multiplies = instruction.opcode >= Opcode::multiply &&
                          instruction.opcode <= Opcode::multiply_high_unsigned;
  if (multiplies) {
    return instruction.operands[0] == instruction.operands[1];
  }
  return !is_arm && instruction.is(Opcode::compare) && instruction.condition != Condition::lower;
}

void allocate_registers(Routine& routine) {
  const Table<float> frequencies = Flow(routine).frequencies();
  coalesce(routine, frequencies);
  for (Spiller spiller(routine, frequencies);;) {
    Allocator allocator(routine, spiller.demands());
    const std::vector<Register> left = allocator.run();
    if (left.empty()) {
      rename(routine, [&allocator](Register reg) { return allocator.assigned[reg]; });
      return;
    }
    spiller.spill(left);
  }
}

} // namespace subpixel::cc::arm
