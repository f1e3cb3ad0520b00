// In `for (x = 0; x < 240; x++) screen[y * 240 + x] = c`, the address only goes up by 2. So it gets
// a register of its own, and if nothing else needs x, the loop ends by that address.
#include <utility>

#include "cc/arm/optimiser/passes.hpp"

namespace subpixel::cc::arm {
namespace {

// Each takes a register for the whole of the loop.
constexpr size_t most_pointers = 3;

// A phi that goes up by the same amount in each turn.
struct Counter {
  Register reg = no_register;
  Register next = no_register;
  Operand start;
  int32_t step = 0;
};

// A value that is the counter times `scale`, plus something that the loop does not change.
struct Linear {
  Instruction instruction;
  uint32_t scale = 1;
  // How many instructions lead to it from the counter.
  int length = 0;
};

class Reducer {
public:
  Reducer(Routine& routine, const Flow& flow, const Loop& loop)
      : routine_(routine), flow_(flow), loop_(loop), preheader_(preheader_of(loop, flow)),
        latch_(loop.latches[0]) {
    for (const int block : loop.blocks) {
      for (const Instruction& instruction : routine.blocks[block]) {
        setters_[instruction.result] = instruction;
      }
    }
    setters_.erase(no_register);
  }

  void run() {
    for (const Counter& counter : counters()) {
      find_linears(counter);
      const std::vector<Register> wanted = wanted_values();
      if (!wanted.empty() && wanted.size() <= most_pointers) {
        replace(counter, wanted);
      }
    }
  }

private:
  [[nodiscard]] std::vector<Counter> counters() const {
    std::vector<Counter> found;
    for (auto phi = routine_.blocks[loop_.header].begin(); phi->is(Opcode::phi); ++phi) {
      const auto next = setters_.find(operand_from(*phi, latch_).reg);
      if (next != setters_.end() && next->second.is(Opcode::add) &&
          next->second.operands[0].reg == phi->result && next->second.operands[1].is_constant()) {
        found.push_back({phi->result, next->first, operand_from(*phi, preheader_),
                         next->second.operands[1].value});
      }
    }
    return found;
  }

  [[nodiscard]] std::optional<Linear> linear_of(const Instruction& instruction) const {
    if (instruction.operands.size() != 2) {
      return std::nullopt;
    }
    const bool is_swapped = linears_.contains(instruction.operands[1].reg);
    const auto source = linears_.find(instruction.operands[is_swapped ? 1 : 0].reg);
    const Operand other = instruction.operands[is_swapped ? 0 : 1];
    if (source == linears_.end() || setters_.contains(other.reg)) {
      return std::nullopt;
    }
    Linear linear{instruction, source->second.scale, source->second.length + 1};
    if (instruction.is(Opcode::multiply) && other.is_constant()) {
      linear.scale *= other.bits();
      linear.length++;
    } else if (instruction.is(Opcode::shift_left) && other.is_constant() && !is_swapped) {
      linear.scale <<= other.bits();
    } else if (instruction.is(Opcode::subtract) && is_swapped) {
      linear.scale = -linear.scale;
    } else if (!instruction.is(Opcode::add) && !instruction.is(Opcode::subtract)) {
      return std::nullopt;
    }
    return linear;
  }

  void find_linears(const Counter& counter) {
    constexpr int longest = 12;
    linears_ = {{counter.reg, {}}};
    for (const int block : loop_.blocks) {
      for (const Instruction& instruction : routine_.blocks[block]) {
        if (const auto linear = linear_of(instruction); linear && linear->length < longest) {
          linears_[instruction.result] = *linear;
        }
      }
    }
  }

  // Those that something else uses, and that take longer to work out than to step.
  [[nodiscard]] std::vector<Register> wanted_values() const {
    std::vector<Register> wanted;
    for (const int block : loop_.blocks) {
      for (const Instruction& instruction : routine_.blocks[block]) {
        for (const Operand operand : instruction.operands) {
          const auto linear = linears_.find(operand.reg);
          if (linear != linears_.end() && linear->second.length >= 2 &&
              !linears_.contains(instruction.result) &&
              std::ranges::find(wanted, operand.reg) == wanted.end()) {
            wanted.push_back(operand.reg);
          }
        }
      }
    }
    return wanted;
  }

  Operand add_before_end(int block, Instruction instruction) {
    Block& code = routine_.blocks[block];
    const Register result = instruction.result = routine_.new_register();
    instruction.location = code.back().location;
    code.insert(code.end() - 1, std::move(instruction));
    return {result};
  }

  // Works it out before the loop, for the counter at `count`.
  Operand value_at(Operand value, const Counter& counter, Operand count) {
    if (value.reg == counter.reg || !linears_.contains(value.reg)) {
      return value.reg == counter.reg ? count : value;
    }
    Instruction copy = linears_[value.reg].instruction;
    for (Operand& operand : copy.operands) {
      operand = value_at(operand, counter, count);
    }
    return add_before_end(preheader_, std::move(copy));
  }

  void replace(const Counter& counter, const std::vector<Register>& wanted) {
    Operand next;
    for (const Register reg : wanted) {
      const Register pointer = routine_.new_register();
      const Operand start = value_at({reg}, counter, counter.start);
      const uint32_t stride = linears_[reg].scale * static_cast<uint32_t>(counter.step);
      const Operand step = constant(stride);
      next = add_before_end(latch_, make(Opcode::add, {{pointer}, step}));
      Block& header = routine_.blocks[loop_.header];
      header.insert(header.begin(), {Opcode::phi, pointer, {start, next}, {preheader_, latch_}});
      setters_[pointer] = setters_[next.reg] = {};
      for (const int block : loop_.blocks) {
        for (Instruction& instruction : routine_.blocks[block]) {
          if (instruction.result == reg) {
            instruction = make_move(reg, {pointer}, instruction.location);
          }
        }
      }
    }
    end_by(counter, wanted.back(), next);
  }

  // Whether the counter comes to `bound` exactly, and the loop then ends.
  [[nodiscard]] bool meets_exactly(const Counter& counter, Condition again, Operand bound) const {
    const bool is_toward = (again == Condition::less && counter.step > 0) ||
                           (again == Condition::greater && counter.step < 0);
    if (!is_toward || setters_.contains(bound.reg)) {
      return false;
    }
    if (bound.is_constant() && counter.start.is_constant()) {
      const int64_t distance = int64_t{bound.value} - counter.start.value;
      return distance % counter.step == 0 && distance / counter.step > 0;
    }
    // A `for` has tested its first turn just before.
    const std::vector<int>& ways_in = flow_.predecessors[preheader_];
    if (std::abs(counter.step) != 1 || ways_in.size() != 1) {
      return false;
    }
    const Instruction& guard = routine_.blocks[ways_in[0]].back();
    if (!guard.is(Opcode::branch)) {
      return false;
    }
    const Condition passed =
        guard.blocks[0] == preheader_ ? guard.condition : opposite(guard.condition);
    return (passed == again && guard.operands == std::vector{counter.start, bound}) ||
           (passed == mirrored(again) && guard.operands == std::vector{bound, counter.start});
  }

  [[nodiscard]] bool is_counter_needed() const {
    for (const int block : loop_.blocks) {
      for (const Instruction& instruction : routine_.blocks[block]) {
        const bool is_own = linears_.contains(instruction.result) ||
                            &instruction == &routine_.blocks[latch_].back();
        for (const Operand operand : instruction.operands) {
          const auto linear = linears_.find(operand.reg);
          if (!is_own && linear != linears_.end() && linear->second.length < 2) {
            return true;
          }
        }
      }
    }
    return false;
  }

  // No program has the memory for so many turns that the address could come round again.
  void end_by(const Counter& counter, Register address, Operand next) {
    const Instruction test = routine_.blocks[latch_].back();
    if (!test.is(Opcode::branch) || test.operands[0].reg != counter.next || !is_address(address) ||
        is_counter_needed()) {
      return;
    }
    const bool is_first = test.blocks[0] == loop_.header;
    if (meets_exactly(counter, is_first ? test.condition : opposite(test.condition),
                      test.operands[1])) {
      const Operand end = value_at({address}, counter, test.operands[1]);
      Instruction& last = routine_.blocks[latch_].back();
      last.operands = {next, end};
      last.condition = is_first ? Condition::not_equal : Condition::equal;
    }
  }

  // Of something that is read or written in every turn.
  [[nodiscard]] bool is_address(Register reg) const {
    const auto uses_it = [reg](const Instruction& each) {
      return each.is_access() && each.operands[each.base_index()].reg == reg;
    };
    return linears_.at(reg).scale != 0 && std::ranges::any_of(loop_.blocks, [&](int block) {
             return flow_.dominates(block, latch_) &&
                    std::ranges::any_of(routine_.blocks[block], uses_it);
           });
  }

  Routine& routine_;
  const Flow& flow_;
  const Loop& loop_;
  int preheader_;
  int latch_;
  // Of the registers that the loop sets.
  std::map<Register, Instruction> setters_;
  std::map<Register, Linear> linears_;
};

} // namespace

void reduce_strength(Routine& routine) {
  const Flow flow(routine);
  for (const Loop& loop : flow.loops()) {
    if (loop.is_innermost && loop.latches.size() == 1) {
      Reducer(routine, flow, loop).run();
    }
  }
}

} // namespace subpixel::cc::arm
