// The back end's passes, in their order.
#include "cc/arm/generate.hpp"

#include <utility>

#include "cc/arm/lowering/entities.hpp"
#include "cc/arm/optimiser/interrupts.hpp"
#include "cc/arm/optimiser/memory.hpp"
#include "cc/arm/optimiser/passes.hpp"
#include "cc/arm/target/target.hpp"

namespace subpixel::cc::arm {
namespace {

// Calls `visit` with each function or variable that the entity names, and whether it is a call.
void for_each_mention(const Entity& entity, const auto& visit) {
  for (const int mentioned : entity.mentions) {
    visit(mentioned, false);
  }
  if (!entity.routine) {
    return;
  }
  for (const Block& block : entity.routine->blocks) {
    for (const Instruction& each : block) {
      if ((each.is(Opcode::call) || each.is(Opcode::address)) && each.target >= 0) {
        visit(each.target, each.is(Opcode::call));
      }
    }
  }
}

void drop_unused(Module& module) {
  Table<int> is_used(module.count(), 0);
  std::vector<int> waiting;
  const auto use = [&](int number, bool /*is_call*/) {
    if (std::exchange(is_used[number], 1) == 0) {
      waiting.push_back(number);
    }
  };
  for (int number = 0; number < module.count(); number++) {
    if (module[number].is_exported) {
      use(number, false);
    }
  }
  while (!waiting.empty()) {
    const int next = waiting.back();
    waiting.pop_back();
    for_each_mention(module[next], use);
  }
  for (int number = 0; number < module.count(); number++) {
    if (is_used[number] == 0) {
      module[number] = {.symbol = module[number].symbol};
    }
  }
}

void for_each_routine(Module& module, const auto& visit) {
  for (int number = 0; number < module.count(); number++) {
    if (std::optional<Routine>& routine = module[number].routine) {
      visit(number, *routine);
    }
  }
}

void tidy_up(Routine& routine, const Module& module) {
  simplify(routine, module);
  if (promote_slots(routine)) {
    simplify(routine, module);
  }
  thread_jumps(routine);
  simplify(routine, module);
  join_range_tests(routine);
}

void inline_functions(Module& module) {
  Table<int> calls(module.count(), 0);
  for_each_routine(module, [&](int caller, Routine& /*routine*/) {
    for_each_mention(module[caller], [&calls](int callee, bool /*is_call*/) { calls[callee]++; });
  });
  Table<int> is_ready(module.count(), 0);
  for (const int number : callees_first(module)) {
    Routine& routine = *module[number].routine; // NOLINT(bugprone-unchecked-optional-access)
    tidy_up(routine, module);
    if (inline_calls(number, module, calls, is_ready)) {
      tidy_up(routine, module);
    }
    for (int round = 0; round < 2 && unfold_recursion(number, module); round++) {
      tidy_up(routine, module);
    }
    is_ready[number] = 1;
  }
  drop_unused(module);
}

void optimise(Module& module) {
  for_each_routine(module, [&module](int /*number*/, Routine& routine) {
    enter_ssa(routine);
    simplify(routine, module);
  });
  prepare_for_interrupts(module);
  study_variables(module);
  inline_functions(module);
  // An address that was passed to a function may no longer go anywhere.
  study_variables(module);
  for_each_routine(module, [&module](int /*number*/, Routine& routine) {
    simplify(routine, module);
    hoist_invariants(routine, module, true);
    reduce_strength(routine);
    simplify(routine, module);
  });
  drop_unused(module);
}

} // namespace

std::vector<Section> generate(const Program& program, const CodeOptions& options) {
  Module module;
  Entities(program, options, module).lower_program();
  optimise(module);

  Table<int> serves_both_modes(module.count(), 0);
  for (int number = 0; number < module.count(); number++) {
    const std::optional<Routine>& user = module[number].routine;
    for_each_mention(module[number], [&](int named, bool is_call) {
      serves_both_modes[named] |= !is_call || (user && user->is_arm) ? 1 : 0;
    });
  }
  for_each_routine(module, [&](int number, Routine& routine) {
    select_instructions(routine, module);
    leave_ssa(routine);
    allocate_registers(routine);
    improve_locally(routine);
    emit_code(module[number], module, serves_both_modes[number] != 0 || module[number].is_exported);
  });

  std::vector<Section> sections;
  for (int number = 0; number < module.count(); number++) {
    if (module[number].is_defined) {
      sections.push_back(std::move(module[number].section));
    }
  }
  return sections;
}

} // namespace subpixel::cc::arm
