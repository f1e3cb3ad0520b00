#include "cc/bytecode/estimate.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "cc/bytecode/loops.hpp"
#include "cc/bytecode/repeats.hpp"
#include "runtime/builtins.hpp"

namespace subpixel::cc {
namespace {

// GCC puts a function this short in the place of its call.
constexpr int longest_inlined = 40;

uint32_t tenths(double cycles) {
  return static_cast<uint32_t>(std::lround(10 * cycles));
}

double floating_cost(const Instruction& instruction, const CycleCosts& cycle_costs) {
  const bool is_double = instruction.type == Scalar::f64;
  switch (instruction.operation) {
  case Operator::add:
  case Operator::subtract:
    return is_double ? cycle_costs.double_add : cycle_costs.float_add;
  case Operator::multiply:
    return is_double ? cycle_costs.double_multiply : cycle_costs.float_multiply;
  case Operator::divide:
    return is_double ? cycle_costs.double_divide : cycle_costs.float_divide;
  case Operator::negate:
    return cycle_costs.add;
  default:
    return cycle_costs.float_compare;
  }
}

double integer_cost(const Instruction& instruction, const CycleCosts& cycle_costs) {
  const bool is_wide = size_of(instruction.type) == 8;
  const bool is_constant = instruction.op == Op::compute_constant;
  const bool is_a_shift = is_constant && std::has_single_bit(instruction.value);
  const double step = is_wide ? 2 * cycle_costs.add : cycle_costs.add;
  switch (instruction.operation) {
  case Operator::multiply:
    if (is_a_shift) {
      return step;
    }
    return is_wide ? cycle_costs.wide_multiply : cycle_costs.multiply;
  case Operator::divide:
  case Operator::remainder:
    if (is_a_shift) {
      return 2 * step;
    }
    if (is_wide) {
      return cycle_costs.wide_divide;
    }
    return is_constant ? cycle_costs.constant_divide : cycle_costs.divide;
  default:
    return step;
  }
}

double conversion_cost(const Instruction& instruction, const CycleCosts& cycle_costs) {
  if (is_floating_type(instruction.type)) {
    return is_floating_type(instruction.from) ? cycle_costs.int_from_float
                                              : cycle_costs.float_from_int;
  }
  return is_floating_type(instruction.from) ? cycle_costs.int_from_float : 0;
}

bool is_inlined(const CompiledFunction& callee, const Function& caller) {
  const Function& function = *callee.function;
  const bool is_in_sight = !function.is_library && function.unit_file == caller.unit_file;
  const int longest = function.is_inline ? 4 * longest_inlined : longest_inlined;
  return is_in_sight && !function.is_recursive && callee.end - callee.start <= longest;
}

// A built-in function's price includes its call.
double call_cost(const Program& program, const CallSite& site, const Function& caller,
                 const CycleCosts& cycle_costs) {
  if (site.routine < 0) {
    return cycle_costs.call;
  }
  const CompiledFunction& callee = program.routines[static_cast<size_t>(site.routine)];
  // A short function is unfolded into itself, which saves half of its calls or more.
  if (callee.function == &caller && callee.end - callee.start <= longest_inlined) {
    return cycle_costs.call / 2;
  }
  return callee.builtin >= 0 || is_inlined(callee, caller) ? 0 : cycle_costs.call;
}

// Constants, copies and checks are free: a compiler keeps the first in registers, and has no
// checks.
double cost_of(const Instruction& instruction, const Program& program, const Function& function,
               const CycleCosts& cycle_costs) {
  switch (instruction.op) {
  case Op::compute:
  case Op::compute_constant:
    return is_floating_type(instruction.type) ? floating_cost(instruction, cycle_costs)
                                              : integer_cost(instruction, cycle_costs);
  case Op::convert:
    return conversion_cost(instruction, cycle_costs);
  case Op::pointer_step:
  case Op::pointer_difference:
    return cycle_costs.add;
  case Op::load:
  case Op::store:
    return cycle_costs.memory;
  case Op::jump:
    return cycle_costs.branch;
  case Op::jump_if:
  case Op::jump_unless:
    return cycle_costs.add;
  case Op::call:
    return call_cost(program, program.call_sites[instruction.value], function, cycle_costs);
  default:
    return 0;
  }
}

double cost_of_builtin(const Builtin& builtin, bool is_double, const CycleCosts& cycle_costs) {
  // Roughly what newlib takes, counted in additions.
  constexpr int for_a_format = 1700;
  constexpr int for_the_heap = 50;
  switch (builtin.kind) {
  case BuiltinKind::print_into:
  case BuiltinKind::print_at_most:
  case BuiltinKind::print_list_into:
  case BuiltinKind::print_list_at_most:
    return for_a_format * cycle_costs.add;
  case BuiltinKind::allocate:
  case BuiltinKind::allocate_cleared:
  case BuiltinKind::allocate_aligned:
  case BuiltinKind::reallocate:
  case BuiltinKind::free:
    return for_the_heap * cycle_costs.add;
  default:
    break;
  }
  // The double routines do not fit in IWRAM beside the others, and so are not measured.
  const double scale =
      is_double ? cycle_costs.double_multiply / std::max(1.0, cycle_costs.float_multiply) : 1;
  switch (builtin.cost_class) {
  case CostClass::bits:
    return cycle_costs.add;
  case CostClass::rounding:
    return cycle_costs.float_floor;
  case CostClass::root:
    return scale * cycle_costs.float_root;
  case CostClass::series:
    return scale * cycle_costs.float_sine;
  default:
    return 0;
  }
}

// Without optimisation, a turn loads and stores its counter, and a comparison loads both its sides.
int accesses_in_delay(const Instruction& test) {
  const bool computes = test.op == Op::compute || test.op == Op::compute_constant;
  return computes && is_comparison(test.operation) ? 4 : 2;
}

void price_routine(Program& program, const CompiledFunction& routine,
                   const CycleCosts& cycle_costs) {
  const std::vector<LoopWork> loop_work = loop_work_in(program, routine);
  const std::vector<bool> repeats = repeats_in(program, routine);
  for (int at = routine.start; at < routine.end; at++) {
    Instruction& instruction = program.code[static_cast<size_t>(at)];
    const auto index = static_cast<size_t>(at - routine.start);
    const auto [kind, before_loop] = loop_work[index];
    const uint32_t cost =
        repeats[index] ? 0 : tenths(cost_of(instruction, program, *routine.function, cycle_costs));
    if (instruction.op == Op::call) {
      program.call_sites[instruction.value].is_repeat = repeats[index];
    }
    if (kind == InLoop::delay && is_branch(instruction.op)) {
      const Instruction& test = program.code[static_cast<size_t>(at - 1)];
      instruction.cost = cost + tenths(accesses_in_delay(test) * cycle_costs.memory);
    } else if (kind == InLoop::every_turn || kind == InLoop::delay) {
      instruction.cost = cost;
    } else if (kind == InLoop::invariant) {
      program.code[static_cast<size_t>(before_loop)].cost += cost;
    } else if (instruction.operation == Operator::multiply) {
      // It becomes a second counter.
      instruction.cost = tenths(cycle_costs.add);
    }
    if (instruction.op == Op::jump_if || instruction.op == Op::jump_unless) {
      instruction.value = tenths(std::max(0.0, cycle_costs.branch - cycle_costs.add));
    }
  }
}

} // namespace

void estimate_costs(Program& program, const CycleCosts& cycle_costs,
                    const CycleCosts& iwram_costs) {
  for (CompiledFunction& routine : program.routines) {
    // Start-up and an exercise's harness are not the student's to pay for.
    const Function* function = routine.function;
    if (function == nullptr || function->is_harness ||
        (function->location.is_hidden() && function->name.starts_with("__"))) {
      continue;
    }
    const bool is_in_iwram = routine.function->section == Section::iwram;
    price_routine(program, routine, is_in_iwram ? iwram_costs : cycle_costs);
    if (routine.builtin >= 0) {
      const bool is_double = routine.function->type->inner->scalar == Scalar::f64;
      routine.builtin_cost = tenths(cost_of_builtin(
          builtins()[static_cast<size_t>(routine.builtin)], is_double, cycle_costs));
    }
  }
  program.word_copy_cost = tenths(cycle_costs.memory);
}

} // namespace subpixel::cc
