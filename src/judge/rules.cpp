// What an exercise forbids. It reads the bytecode, where constants such as (int)(0.5 * 256) or
// 240 / 2 have been worked out already.
#include <algorithm>
#include <utility>

#include "judge/judge.hpp"
#include "judge/messages.hpp"

namespace subpixel::judge {
namespace {

using cc::Instruction;
using cc::Op;
using cc::Operator;

struct Use {
  std::string_view name;
  const Text* message = nullptr;
};

// Every call, and every pointer to a function, begins with its address.
std::optional<size_t> routine_named_by(const Instruction& instruction, const cc::Program& program) {
  const cc::Word named = (instruction.value - cc::address::functions) / 4;
  const bool names_one = instruction.op == Op::constant && named + 1 < program.routines.size();
  return names_one ? std::optional(static_cast<size_t>(named)) : std::nullopt;
}

// Not the do { } while (0) that wraps a macro.
bool jumps_back(size_t at, const cc::Program& program) {
  const Instruction& jump = program.code[at];
  if (!is_branch(jump.op) || std::cmp_greater(jump.c, at)) {
    return false;
  }
  const Instruction& test = program.code[at - 1];
  return jump.op != Op::jump_if || test.op != Op::constant || test.value != 0;
}

std::vector<Use> uses_at(size_t at, const cc::Program& program) {
  const Instruction& instruction = program.code[at];
  const bool computes = instruction.op == Op::compute || instruction.op == Op::compute_constant;
  const Operator operation = instruction.operation;
  std::vector<Use> uses;
  if ((computes || instruction.op == Op::convert) &&
      (is_floating_type(instruction.type) || is_floating_type(instruction.from))) {
    uses.push_back({"floating-point", &message::uses_floating_point});
  }
  if (computes && (operation == Operator::divide || operation == Operator::remainder)) {
    uses.push_back({"division", &message::uses_division});
  }
  if (computes && operation == Operator::multiply) {
    uses.push_back({"multiplication", &message::uses_multiplication});
  }
  if (jumps_back(at, program)) {
    uses.push_back({"loops", &message::uses_loop});
  }
  if (const std::optional<size_t> routine = routine_named_by(instruction, program)) {
    const cc::Function& function = *program.routines[*routine].function;
    if (function.location.is_hidden()) {
      uses.push_back({function.name, &message::uses_function});
    }
  }
  return uses;
}

// The instructions that a call could reach.
std::vector<size_t> reachable_in(const cc::Program& program) {
  std::vector<size_t> reached;
  std::vector<size_t> waiting{program.routines.size() - 1};
  std::vector<bool> is_known(program.routines.size());
  while (!waiting.empty()) {
    const cc::CompiledFunction& routine = program.routines[waiting.back()];
    waiting.pop_back();
    for (auto at = static_cast<size_t>(routine.start); std::cmp_less(at, routine.end); at++) {
      reached.push_back(at);
      const std::optional<size_t> named = routine_named_by(program.code[at], program);
      if (named && !is_known[*named]) {
        is_known[*named] = true;
        waiting.push_back(*named);
      }
    }
  }
  return reached;
}

} // namespace

Verdict check_rules(const Exercise& exercise, const cc::Program& program) {
  Verdict verdict;
  if (exercise.forbidden.empty()) {
    return verdict;
  }
  for (const size_t at : reachable_in(program)) {
    const cc::SourceLocation location = program.debug_info[at].location;
    if (location.is_hidden() || (verdict.fault && verdict.fault->location.line <= location.line)) {
      continue;
    }
    for (const auto& [name, message] : uses_at(at, program)) {
      if (std::ranges::find(exercise.forbidden, name) != exercise.forbidden.end()) {
        verdict.message = message;
        verdict.details = {std::to_string(location.line), std::string(name)};
        verdict.symptom = name;
        verdict.fault = {location, message, verdict.details};
      }
    }
  }
  return verdict;
}

} // namespace subpixel::judge
