#include <utility>

#include "cc/arm/optimiser/passes.hpp"
#include "cc/arm/target/target.hpp"

namespace subpixel::cc::arm {
namespace {

// A block's phis all take their values at once, so no move may spoil another's source.
Block moves_for_phis(Routine& routine, int block, int from) {
  Block waiting;
  Block constants;
  const SourceLocation location = routine.blocks[from].back().location;
  for (auto phi = routine.blocks[block].begin(); phi->is(Opcode::phi); ++phi) {
    const Operand source = operand_from(*phi, from);
    if (source.reg != phi->result) {
      (source.is_constant() ? constants : waiting)
          .push_back(make_move(phi->result, source, location));
    }
  }
  std::map<Register, int> readers;
  for (const Instruction& move : waiting) {
    readers[move.operands[0].reg]++;
  }
  Block moves;
  while (!waiting.empty()) {
    const auto is_free = [&readers](const Instruction& move) { return readers[move.result] == 0; };
    if (const auto free = std::ranges::find_if(waiting, is_free); free != waiting.end()) {
      readers[free->operands[0].reg]--;
      moves.push_back(*free);
      waiting.erase(free);
      continue;
    }
    // They go round in a circle.
    Operand& source = waiting[0].operands[0];
    readers[source.reg]--;
    moves.push_back(make_move(routine.new_register(), source, location));
    source = {moves.back().result};
  }
  moves.insert(moves.end(), constants.begin(), constants.end());
  return moves;
}

void remove_phis(Routine& routine) {
  const Flow flow(routine);
  for (const int block : flow.order) {
    if (!routine.blocks[block].front().is(Opcode::phi)) {
      continue;
    }
    for (const int from : flow.predecessors[block]) {
      const Block moves = moves_for_phis(routine, block, from);
      const bool has_other_way = routine.blocks[from].back().is(Opcode::branch);
      const int holder = has_other_way ? split_edge(routine, from, block) : from;
      Block& code = routine.blocks[holder];
      code.insert(code.end() - 1, moves.begin(), moves.end());
    }
    std::erase_if(routine.blocks[block],
                  [](const Instruction& each) { return each.is(Opcode::phi); });
  }
}

class Convention {
public:
  explicit Convention(Routine& routine) : routine_(routine), uses_(use_counts(routine)) {
    for (const Block& block : routine.blocks) {
      for (const Instruction& instruction : block) {
        if (instruction.is(Opcode::extra_result)) {
          extras_[instruction.operands[0].reg].push_back(
              make_move(instruction.result, {instruction.offset}, instruction.location));
        } else if (instruction.is(Opcode::parameter) && instruction.offset < argument_registers) {
          parameters_.push_back(
              make_move(instruction.result, {instruction.offset}, instruction.location));
        }
      }
    }
  }

  void apply() {
    for (Block& block : routine_.blocks) {
      Block old_code = std::exchange(block, std::exchange(parameters_, {}));
      for (Instruction& instruction : old_code) {
        apply(std::move(instruction), block);
      }
    }
  }

private:
  // Returns the registers that they are then in.
  std::vector<Operand> pass(const std::vector<Operand>& words, SourceLocation location,
                            Block& code) {
    for (int index = argument_registers; index < std::ssize(words); index++) {
      const Register copy = routine_.new_register();
      code.push_back(make_move(copy, words.begin()[index], location));
      code.push_back({.opcode = Opcode::store,
                      .operands = {{copy}},
                      .target = outgoing_arguments,
                      .offset = 4 * (index - argument_registers),
                      .location = location});
    }
    std::vector<Operand> registers;
    for (int index = 0; index < std::min<int64_t>(argument_registers, std::ssize(words)); index++) {
      code.push_back(make_move(index, words.begin()[index], location));
      registers.push_back({index});
    }
    return registers;
  }

  void apply_to_call(Instruction call, Block& code) {
    const SourceLocation location = call.location;
    const Register result = std::exchange(call.result, no_register);
    std::optional<Operand> callee;
    if (call.is(Opcode::call) && call.target < 0) {
      callee = {routine_.new_register()};
      code.push_back(make_move(callee->reg, call.operands.back(), location));
      call.operands.pop_back();
    }
    call.operands = pass(call.operands, location, code);
    if (callee) {
      call.operands.push_back(*callee);
    }
    call.is_pure = false;
    code.push_back(std::move(call));
    const Block& extras = extras_[result];
    if (uses_[result] > std::ssize(extras)) {
      code.push_back(make_move(result, {0}, location));
    }
    code.insert(code.end(), extras.begin(), extras.end());
  }

  void apply(Instruction instruction, Block& code) {
    if (instruction.is_call()) {
      apply_to_call(std::move(instruction), code);
      return;
    }
    if (instruction.is(Opcode::parameter) && instruction.offset >= argument_registers) {
      instruction.opcode = Opcode::load;
      instruction.target = incoming_arguments;
      instruction.offset = 4 * (instruction.offset - argument_registers);
    } else if (instruction.is(Opcode::return_values)) {
      instruction.operands = pass(instruction.operands, instruction.location, code);
    } else if (!routine_.is_arm && is_shift(instruction.opcode) &&
               !instruction.operands[1].is_constant()) {
      // Thumb shifts a register where it is.
      code.push_back(make_move(instruction.result, instruction.operands[0], instruction.location));
      instruction.operands[0] = {instruction.result};
    }
    if (!instruction.is(Opcode::parameter) && !instruction.is(Opcode::extra_result) &&
        !instruction.is(Opcode::barrier)) {
      code.push_back(std::move(instruction));
    }
  }

  Routine& routine_;
  Table<int> uses_;
  // The moves that take the results of each call, by its first, and the parameters.
  std::map<Register, Block> extras_;
  Block parameters_;
};

// So that a loop's blocks lie together, the way that stays in it comes first.
void order_blocks(Routine& routine) {
  const Flow flow(routine);
  Table<int> depths(routine.blocks.count(), 0);
  for (const Loop& loop : flow.loops()) {
    for (const int block : loop.blocks) {
      depths[block]++;
    }
  }
  for (Block& block : routine.blocks) {
    Instruction& last = block.back();
    if (last.is(Opcode::branch) && depths[last.blocks[1]] > depths[last.blocks[0]]) {
      std::swap(last.blocks[0], last.blocks[1]);
      last.condition = opposite(last.condition);
    }
  }
  tidy_blocks(routine);
}

} // namespace

void leave_ssa(Routine& routine) {
  remove_phis(routine);
  Convention(routine).apply();
  order_blocks(routine);
}

} // namespace subpixel::cc::arm
