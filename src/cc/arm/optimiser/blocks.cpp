#include <algorithm>

#include "cc/arm/optimiser/passes.hpp"

namespace subpixel::cc::arm {
namespace {

bool has_phis(const Block& block) {
  return block.front().is(Opcode::phi);
}

// Where a run of blocks that only jump comes to. One that supplies a phi has to stay.
int destination_of(const Routine& routine, int start) {
  constexpr int longest_run = 50;
  int block = start;
  for (int steps = 0; steps < longest_run; steps++) {
    const Instruction& first = routine.blocks[block].front();
    if (!first.is(Opcode::jump) || has_phis(routine.blocks[first.blocks[0]])) {
      break;
    }
    block = first.blocks[0];
  }
  return block;
}

void pass_empty_blocks(Routine& routine) {
  for (Block& block : routine.blocks) {
    Instruction& last = block.back();
    for (int& successor : last.blocks) {
      successor = destination_of(routine, successor);
    }
    if (last.is(Opcode::branch) && last.blocks[0] == last.blocks[1]) {
      last = make_jump(last.blocks[0], last.location);
    }
  }
}

void prune_phis(Block& block, const std::vector<int>& predecessors) {
  for (size_t i = 0; block[i].is(Opcode::phi); i++) {
    Instruction& phi = block[i];
    if (phi.blocks.size() == predecessors.size() && predecessors.size() > 1) {
      continue;
    }
    std::vector<Operand> operands;
    operands.reserve(predecessors.size());
    for (const int from : predecessors) {
      operands.push_back(operand_from(phi, from));
    }
    phi.operands = std::move(operands);
    phi.blocks = predecessors;
    if (predecessors.size() == 1) {
      phi = make_move(phi.result, phi.operands[0], phi.location);
    }
  }
}

void join_runs(Routine& routine, const Flow& flow) {
  for (const int number : flow.order) {
    Block& block = routine.blocks[number];
    while (!block.empty() && block.back().is(Opcode::jump)) {
      const int next = block.back().blocks[0];
      if (flow.predecessors[next].size() > 1) {
        break;
      }
      block.pop_back();
      std::ranges::move(routine.blocks[next], std::back_inserter(block));
      routine.blocks[next].clear();
      for (const int successor : block.back().blocks) {
        rename_predecessor(routine.blocks[successor], next, number);
      }
    }
  }
}

} // namespace

void tidy_blocks(Routine& routine) {
  pass_empty_blocks(routine);
  const Flow flow(routine);
  for (const int block : flow.order) {
    prune_phis(routine.blocks[block], flow.predecessors[block]);
  }
  join_runs(routine, flow);

  Table<int> numbers(routine.blocks.count(), -1);
  Table<Block> kept;
  for (const int block : flow.order) {
    if (!routine.blocks[block].empty()) {
      numbers[block] = kept.count();
      kept.push_back(std::move(routine.blocks[block]));
    }
  }
  for (Block& block : kept) {
    for (Instruction& instruction : block) {
      for (int& named : instruction.blocks) {
        named = numbers[named];
      }
    }
  }
  routine.blocks = std::move(kept);
}

// As after inlining a function that returns true here and false there.
void thread_jumps(Routine& routine) {
  const Table<int> uses = use_counts(routine);
  for (int number = 0; number < routine.blocks.count(); number++) {
    const Block& block = routine.blocks[number];
    if (block.size() != 2 || !has_phis(block) || !block[1].is(Opcode::branch) ||
        block[1].operands[0].reg != block[0].result || !block[1].operands[1].is_constant() ||
        uses[block[0].result] != 1) {
      continue;
    }
    const Instruction phi = block[0];
    const Instruction test = block[1];
    for (size_t i = 0; i < phi.blocks.size(); i++) {
      const int from = phi.blocks[i];
      std::vector<int>& ways = routine.blocks[from].back().blocks;
      if (from == number || std::ranges::find(ways, number) == ways.end()) {
        continue;
      }
      // Each predecessor gets a test of its own, which `simplify` then folds.
      const int own = routine.blocks.count();
      std::ranges::replace(ways, number, own);
      routine.blocks.push_back({test});
      routine.blocks[own][0].operands[0] = phi.operands[i];
      for (const int successor : test.blocks) {
        for (Instruction& later : routine.blocks[successor]) {
          if (later.is(Opcode::phi)) {
            later.operands.push_back(operand_from(later, number));
            later.blocks.push_back(own);
          }
        }
      }
    }
  }
  tidy_blocks(routine);
}

void join_range_tests(Routine& routine) {
  const Flow flow(routine);
  for (const int number : flow.order) {
    Instruction& first = routine.blocks[number].back();
    const bool tests_sign =
        first.is(Opcode::branch) && first.operands[1].is(0) &&
        (first.condition == Condition::less || first.condition == Condition::greater_or_equal);
    if (!tests_sign) {
      continue;
    }
    const bool leaves_first = first.condition == Condition::less;
    const int outside = first.blocks[leaves_first ? 0 : 1];
    const int next = first.blocks[leaves_first ? 1 : 0];
    Instruction& second = routine.blocks[next].front();
    if (!second.is(Opcode::branch) || second.operands[0] != first.operands[0] ||
        !second.operands[1].is_constant() || second.operands[1].value < 0 ||
        flow.predecessors[next].size() > 1 ||
        std::ranges::find(second.blocks, outside) == second.blocks.end()) {
      continue;
    }
    const bool is_turned = second.blocks[0] != outside;
    const Condition to_leave = is_turned ? opposite(second.condition) : second.condition;
    const bool ways_agree =
        std::ranges::all_of(routine.blocks[outside], [&](const Instruction& phi) {
          return !phi.is(Opcode::phi) || operand_from(phi, number) == operand_from(phi, next);
        });
    if (ways_agree && (to_leave == Condition::greater || to_leave == Condition::greater_or_equal)) {
      const Condition plain =
          to_leave == Condition::greater ? Condition::higher : Condition::higher_or_same;
      second.condition = is_turned ? opposite(plain) : plain;
      first = make_jump(next, first.location);
    }
  }
  tidy_blocks(routine);
}

} // namespace subpixel::cc::arm
