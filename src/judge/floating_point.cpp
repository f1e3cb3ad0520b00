// It reads the bytecode, where constants such as (int)(0.5 * 256) are integers already.
#include "judge/exercise.hpp"

namespace subpixel::judge {
namespace {

using cc::Instruction;
using cc::Op;

bool works_on_floats(const Instruction& instruction) {
  const bool is_arithmetic = instruction.op == Op::compute ||
                             instruction.op == Op::compute_constant ||
                             instruction.op == Op::convert;
  return is_arithmetic &&
         (is_floating_type(instruction.type) || is_floating_type(instruction.from));
}

} // namespace

std::optional<cc::SourceLocation> floating_point_in(const cc::Program& program) {
  std::vector<size_t> waiting{program.routines.size() - 1};
  std::vector<bool> is_reached(program.routines.size());
  std::optional<cc::SourceLocation> first;
  while (!waiting.empty()) {
    const cc::CompiledFunction& routine = program.routines[waiting.back()];
    waiting.pop_back();
    const auto end = static_cast<size_t>(routine.end);
    for (auto at = static_cast<size_t>(routine.start); at < end; at++) {
      const Instruction& instruction = program.code[at];
      const cc::SourceLocation location = program.debug_info[at].location;
      if (works_on_floats(instruction) && !location.is_hidden() &&
          (!first || location.line < first->line)) {
        first = location;
      }
      // Every call, and every pointer to a function, begins with its address.
      const cc::Word named = (instruction.value - cc::address::functions) / 4;
      if (instruction.op == Op::constant && named < is_reached.size() &&
          !is_reached[static_cast<size_t>(named)]) {
        is_reached[static_cast<size_t>(named)] = true;
        waiting.push_back(static_cast<size_t>(named));
      }
    }
  }
  return first;
}

} // namespace subpixel::judge
