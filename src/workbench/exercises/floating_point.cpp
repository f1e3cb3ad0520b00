// It reads the bytecode, where constants such as (int)(0.5 * 256) are integers already.
#include "workbench/exercises/exercise.hpp"

namespace subpixel::workbench {
namespace {

using script::Instruction;
using script::Op;

bool works_on_reals(const Instruction& instruction) {
  const bool is_arithmetic = instruction.op == Op::compute ||
                             instruction.op == Op::compute_constant ||
                             instruction.op == Op::convert;
  return is_arithmetic && (is_real(instruction.type) || is_real(instruction.from));
}

} // namespace

std::optional<script::Place> floating_point_in(const script::Program& program) {
  std::vector<size_t> waiting{program.routines.size() - 1};
  std::vector<bool> is_reached(program.routines.size());
  std::optional<script::Place> first;
  while (!waiting.empty()) {
    const script::Routine& routine = program.routines[waiting.back()];
    waiting.pop_back();
    const auto end = static_cast<size_t>(routine.end);
    for (auto at = static_cast<size_t>(routine.start); at < end; at++) {
      const Instruction& instruction = program.code[at];
      const script::Place place = program.origins[at].place;
      if (works_on_reals(instruction) && !place.is_hidden() &&
          (!first || place.line < first->line)) {
        first = place;
      }
      // Every call, and every pointer to a function, begins with its address.
      const script::Word named = (instruction.value - script::address::functions) / 4;
      if (instruction.op == Op::constant && named < is_reached.size() &&
          !is_reached[static_cast<size_t>(named)]) {
        is_reached[static_cast<size_t>(named)] = true;
        waiting.push_back(static_cast<size_t>(named));
      }
    }
  }
  return first;
}

} // namespace subpixel::workbench
