// Small improvements that can be seen only once the registers are known.
#include "cc/arm/target/target.hpp"

namespace subpixel::cc::arm {
namespace {

bool reads(const Instruction& instruction, Register reg) {
  return std::ranges::find(instruction.operands, reg, &Operand::reg) != instruction.operands.end();
}

bool mentions(const Instruction& instruction, Register reg) {
  return instruction.result == reg || reads(instruction, reg) || instruction.is_call();
}

// An ARM load or store can step its address afterward.
void step_after_accesses(Block& block) {
  constexpr int furthest = 255;
  for (auto access = block.begin(); access != block.end(); ++access) {
    if (!access->is_access() || access->target != -1 || access->offset != 0 ||
        access->operands.size() != access->base_index() + 1) {
      continue;
    }
    const Register base = access->operands.back().reg;
    const Register moved = access->is(Opcode::load) ? access->result : access->operands[0].reg;
    const auto next = std::find_if(
        access + 1, block.end(), [base](const Instruction& each) { return mentions(each, base); });
    if (moved != base && next != block.end() && next->is(Opcode::add) && next->result == base &&
        next->operands[0].reg == base && next->operands[1].is_constant() &&
        std::abs(int64_t{next->operands[1].value}) <= furthest) {
      access->offset = next->operands[1].value;
      access->steps_afterward = true;
      block.erase(next);
    }
  }
}

// `x = test ? a : b` becomes `x = b; if (test) x = a`, which needs no jump.
void choose_without_jump(Routine& routine, const Flow& flow, Block& block) {
  const Instruction test = block.back();
  const auto is_choice = [&](int arm) {
    const Block& code = routine.blocks[arm];
    return flow.predecessors[arm].size() == 1 && code.size() == 2 && code[0].is(Opcode::move) &&
           code[1].is(Opcode::jump);
  };
  if (!test.is(Opcode::branch) || !is_choice(test.blocks[0]) || !is_choice(test.blocks[1])) {
    return;
  }
  const Block& first = routine.blocks[test.blocks[0]];
  Block& second = routine.blocks[test.blocks[1]];
  const Register chosen = second[0].result;
  if (first[0].result == chosen && !reads(test, chosen) && !reads(first[0], chosen)) {
    block.insert(block.end() - 1, second[0]);
    second.erase(second.begin());
  }
}

} // namespace

void improve_locally(Routine& routine) {
  const Flow flow(routine);
  for (Block& block : routine.blocks) {
    if (routine.is_arm) {
      step_after_accesses(block);
    } else {
      choose_without_jump(routine, flow, block);
    }
  }
}

} // namespace subpixel::cc::arm
