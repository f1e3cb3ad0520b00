// Cytron's method: a phi goes wherever two settings of a variable can meet.
#include <utility>

#include "cc/arm/optimiser/passes.hpp"

namespace subpixel::cc::arm {
namespace {

// For each block, those just past all that it dominates.
Table<std::vector<int>> frontiers_of(const Flow& flow) {
  Table<std::vector<int>> frontiers(flow.rank.count(), {});
  for (const int block : flow.order) {
    for (int runner : flow.predecessors[block]) {
      while (runner != flow.dominator[block] &&
             (frontiers[runner].empty() || frontiers[runner].back() != block)) {
        frontiers[runner].push_back(block);
        runner = flow.dominator[runner];
      }
    }
  }
  return frontiers;
}

struct Usage {
  bool is_variable = false;
  // One that is only read where it has just been set needs no phi.
  bool crosses_blocks = false;
  std::vector<int> set_in;
};

Table<Usage> usages_in(const Routine& routine, const Flow& flow) {
  Table<Usage> usages(routine.register_count, {});
  for (const Register variable : routine.variables) {
    usages[variable].is_variable = true;
  }
  for (const int block : flow.order) {
    const auto is_set_here = [block](const Usage& usage) {
      return !usage.set_in.empty() && usage.set_in.back() == block;
    };
    for (const Instruction& instruction : routine.blocks[block]) {
      for (const Operand operand : instruction.operands) {
        if (!operand.is_constant() && !is_set_here(usages[operand.reg])) {
          usages[operand.reg].crosses_blocks = true;
        }
      }
      const Register result = instruction.result;
      if (result != no_register && usages[result].is_variable && !is_set_here(usages[result])) {
        usages[result].set_in.push_back(block);
      }
    }
  }
  return usages;
}

// A new phi names its variable as its `target`, until it has been filled in.
void place_phis(Routine& routine, const Flow& flow, const Table<Usage>& usages) {
  const Table<std::vector<int>> frontiers = frontiers_of(flow);
  Table<Register> last_placed(routine.blocks.count(), no_register);
  Table<Block> phis(routine.blocks.count(), {});
  for (const Register variable : routine.variables) {
    std::vector<int> waiting = usages[variable].set_in;
    while (usages[variable].crosses_blocks && !waiting.empty()) {
      const int block = waiting.back();
      waiting.pop_back();
      for (const int meeting : frontiers[block]) {
        if (std::exchange(last_placed[meeting], variable) != variable) {
          phis[meeting].push_back({.opcode = Opcode::phi, .result = variable, .target = variable});
          waiting.push_back(meeting);
        }
      }
    }
  }
  for (const int block : flow.order) {
    Block& code = routine.blocks[block];
    code.insert(code.begin(), phis[block].begin(), phis[block].end());
  }
}

void fill_in_phis(Block& successor, int from, const auto& current) {
  for (auto phi = successor.begin(); phi->is(Opcode::phi); ++phi) {
    if (phi->target >= 0) {
      phi->operands.push_back(current(phi->target, from));
      phi->blocks.push_back(from);
    }
  }
}

void forget_variables(Routine& routine) {
  for (Block& block : routine.blocks) {
    for (auto phi = block.begin(); phi->is(Opcode::phi); ++phi) {
      phi->target = -1;
    }
  }
  routine.variables.clear();
}

} // namespace

void enter_ssa(Routine& routine) {
  tidy_blocks(routine);
  const Flow flow(routine);
  const Table<Usage> usages = usages_in(routine, flow);
  place_phis(routine, flow, usages);

  struct Setting {
    int block = 0;
    Register reg = no_register;
  };
  Table<std::vector<Setting>> settings(usages.count(), {});
  // A variable that has never been set is 0.
  const auto current = [&](Register variable, int block) {
    std::vector<Setting>& stack = settings[variable];
    while (!stack.empty() && !flow.dominates(stack.back().block, block)) {
      stack.pop_back();
    }
    return Operand{stack.empty() ? no_register : stack.back().reg};
  };
  const auto is_variable = [&usages](Register reg) {
    return reg != no_register && reg < usages.count() && usages[reg].is_variable;
  };
  for (const int block : flow.tree_order) {
    for (Instruction& instruction : routine.blocks[block]) {
      for (Operand& operand : instruction.operands) {
        operand = is_variable(operand.reg) ? current(operand.reg, block) : operand;
      }
      if (const Register variable = instruction.result; is_variable(variable)) {
        current(variable, block);
        settings[variable].push_back({block, instruction.result = routine.new_register()});
      }
    }
    for (const int successor : routine.blocks[block].back().blocks) {
      fill_in_phis(routine.blocks[successor], block, current);
    }
  }
  forget_variables(routine);
}

} // namespace subpixel::cc::arm
