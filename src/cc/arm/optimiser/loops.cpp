// What is the same in every turn of a loop is worked out once, before it.
#include <utility>

#include "cc/arm/optimiser/memory.hpp"
#include "cc/arm/optimiser/passes.hpp"

namespace subpixel::cc::arm {
namespace {

// A loop with more of these is not searched for the loads that they leave alone.
constexpr size_t most_effects = 200;

// Gathers all the ways into the loop in one new block.
void add_preheader(Routine& routine, const Loop& loop, const Flow& flow) {
  const int preheader = routine.new_block();
  const auto is_outside = [&](int block) {
    return block >= flow.rank.count() || !flow.dominates(loop.header, block);
  };
  for (const int from : flow.predecessors[loop.header]) {
    if (is_outside(from)) {
      std::ranges::replace(routine.blocks[from].back().blocks, loop.header, preheader);
    }
  }
  Block& header = routine.blocks[loop.header];
  for (auto phi = header.begin(); phi->is(Opcode::phi); ++phi) {
    Instruction outer{.opcode = Opcode::phi};
    Instruction inner{.opcode = Opcode::phi, .result = phi->result};
    for (size_t i = 0; i < phi->blocks.size(); i++) {
      Instruction& taker = is_outside(phi->blocks[i]) ? outer : inner;
      taker.operands.push_back(phi->operands[i]);
      taker.blocks.push_back(phi->blocks[i]);
    }
    inner.blocks.push_back(preheader);
    inner.operands.push_back(outer.operands[0]);
    if (outer.operands.size() > 1) {
      inner.operands.back() = {outer.result = routine.new_register()};
      routine.blocks[preheader].push_back(std::move(outer));
    }
    *phi = std::move(inner);
  }
  routine.blocks[preheader].push_back(make_jump(loop.header, header.back().location));
}

class Hoister {
public:
  Hoister(Routine& routine, const Module& module, bool moves_loads)
      : routine_(routine), moves_loads_(moves_loads), flow_(routine), memory_(routine, module),
        set_in_loop_(routine.register_count, -1) {}

  void run() {
    for (const Loop& loop : flow_.loops()) {
      survey(loop);
      Block& preheader = routine_.blocks[preheader_of(loop, flow_)];
      for (const int number : loop.blocks) {
        const bool runs_each_turn = flow_.dominates(number, loop.latches.back());
        Block staying;
        for (Instruction& instruction : routine_.blocks[number]) {
          if (can_leave(instruction, loop, runs_each_turn)) {
            set_in_loop_[instruction.result] = -1;
            preheader.insert(preheader.end() - 1, std::move(instruction));
          } else {
            staying.push_back(std::move(instruction));
          }
        }
        routine_.blocks[number] = std::move(staying);
      }
    }
  }

private:
  void survey(const Loop& loop) {
    effects_.clear();
    does_work_ = false;
    for (const int number : loop.blocks) {
      for (const Instruction& instruction : routine_.blocks[number]) {
        if (instruction.result != no_register) {
          set_in_loop_[instruction.result] = loop.header;
        }
        if (instruction.has_effect() && instruction.opcode < Opcode::jump) {
          effects_.push_back(instruction);
        }
        does_work_ = does_work_ || instruction.is(Opcode::phi) || instruction.is(Opcode::store);
      }
    }
  }

  // Nothing can fault on a GBA, so it does no harm to work out what is then not wanted.
  [[nodiscard]] bool can_leave(const Instruction& instruction, const Loop& loop,
                               bool runs_each_turn) const {
    const bool is_invariant = std::ranges::none_of(instruction.operands, [&](Operand operand) {
      return !operand.is_constant() && set_in_loop_[operand.reg] == loop.header;
    });
    if (!is_invariant || instruction.has_effect()) {
      return false;
    }
    const bool divides =
        instruction.opcode >= Opcode::divide && instruction.opcode <= Opcode::remainder_unsigned;
    if (instruction.is_computation()) {
      return runs_each_turn || (!divides && !instruction.is_pure);
    }
    // A loop that only reads is waiting for an interrupt to change something.
    if (!instruction.is(Opcode::load) || !moves_loads_ || !runs_each_turn || !does_work_ ||
        effects_.size() > most_effects) {
      return false;
    }
    const Reference place = memory_.reference_of(instruction);
    return std::ranges::none_of(
        effects_, [&](const Instruction& effect) { return memory_.may_change(effect, place); });
  }

  Routine& routine_;
  bool moves_loads_;
  Flow flow_;
  MemoryModel memory_;
  // By register: the header of the loop at hand, if that sets it.
  Table<int> set_in_loop_;
  std::vector<Instruction> effects_;
  bool does_work_ = false;
};

} // namespace

int preheader_of(const Loop& loop, const Flow& flow) {
  return flow.dominator[loop.header];
}

void hoist_invariants(Routine& routine, const Module& module, bool moves_loads) {
  const Flow flow(routine);
  const std::vector<Loop> loops = flow.loops();
  for (const Loop& loop : loops) {
    const bool has_one_way_in = flow.predecessors[loop.header].size() == loop.latches.size() + 1;
    if (!has_one_way_in || !routine.blocks[preheader_of(loop, flow)].back().is(Opcode::jump)) {
      add_preheader(routine, loop, flow);
    }
  }
  if (!loops.empty()) {
    Hoister(routine, module, moves_loads).run();
  }
}

} // namespace subpixel::cc::arm
