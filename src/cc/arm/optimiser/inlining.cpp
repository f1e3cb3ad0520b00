// Puts a function's code in place of a call of it.
#include <functional>
#include <utility>

#include "cc/arm/optimiser/passes.hpp"

namespace subpixel::cc::arm {
namespace {

// In instructions.
constexpr int always_inlined = 40;
constexpr int inlined_in_loops = 80;
constexpr int largest_caller = 1500;
// In bytes. The stack is small, and a caller keeps the room for as long as it runs.
constexpr int largest_frame = 128;

std::vector<int> callees_of(const Entity& entity) {
  std::vector<int> callees;
  if (!entity.routine) {
    return callees;
  }
  for (const Block& block : entity.routine->blocks) {
    for (const Instruction& instruction : block) {
      if (instruction.is(Opcode::call) && instruction.target >= 0) {
        callees.push_back(instruction.target);
      }
    }
  }
  return callees;
}

bool is_worth_inlining(const Entity& caller, const Entity& callee, bool is_only_call,
                       bool is_in_loop) {
  if (!caller.routine || !callee.routine || callee.routine->is_never_inlined) {
    return false;
  }
  const Routine& routine = *callee.routine;
  const bool runs_alike =
      routine.is_arm == caller.routine->is_arm && callee.section.region == caller.section.region;
  int frame = 0;
  for (const Slot& slot : routine.slots) {
    frame += slot.size;
  }
  if ((routine.has_own_mode && !runs_alike) || frame > largest_frame) {
    return false;
  }
  // Fast memory is small, so only small functions are taken into it.
  const bool may_move = runs_alike && is_only_call && !callee.has_escaped;
  const bool is_hot = is_in_loop || routine.is_marked_inline;
  return may_move || routine.size() <= (is_hot ? inlined_in_loops : always_inlined);
}

void renumber(Instruction& instruction, Register more, int first_block, int first_slot) {
  instruction.result += instruction.result != no_register ? more : 0;
  instruction.target += instruction.is(Opcode::frame) ? first_slot : 0;
  for (Operand& operand : instruction.operands) {
    operand.reg += operand.is_constant() ? 0 : more;
  }
  for (int& named : instruction.blocks) {
    named += first_block;
  }
}

// `call` was the end of `before`, and `after` is the rest of that block.
void copy_into(Routine& caller, const Routine& body, const Instruction& call, int before, int after,
               std::array<Register, 2> results) {
  const Register more = caller.register_count - first_virtual;
  const int first_block = caller.blocks.count();
  const int first_slot = caller.slots.count();
  caller.register_count = body.register_count + more;
  caller.slots.insert(caller.slots.end(), body.slots.begin(), body.slots.end());
  caller.blocks[before].push_back(make_jump(first_block, call.location));
  for (const Block& block : body.blocks) {
    Block& copy = caller.blocks.emplace_back();
    for (Instruction instruction : block) {
      renumber(instruction, more, first_block, first_slot);
      instruction.location =
          instruction.location.is_hidden() ? call.location : instruction.location;
      if (instruction.is(Opcode::parameter)) {
        const bool is_given = instruction.offset < std::ssize(call.operands);
        const Operand argument = is_given ? call.operands.begin()[instruction.offset] : Operand{};
        instruction = make_move(instruction.result, argument, call.location);
      } else if (instruction.is(Opcode::return_values)) {
        for (size_t i = 0; i < instruction.operands.size(); i++) {
          copy.push_back(make_move(results[i], instruction.operands[i], call.location));
        }
        instruction = make_jump(after, instruction.location);
      }
      copy.push_back(std::move(instruction));
    }
  }
}

// Returns the variable that has the second word of the result.
Register replace_call(Routine& routine, int number, size_t at, const Routine& body) {
  const std::array results{routine.new_variable(), routine.new_variable()};
  const int after = routine.new_block();
  Block& block = routine.blocks[number];
  const Instruction call = block[at];
  block[at] = make_move(call.result, {results[0]}, call.location);
  routine.blocks[after].assign(block.begin() + static_cast<ptrdiff_t>(at), block.end());
  block.resize(at);
  for (const int successor : routine.blocks[after].back().blocks) {
    rename_predecessor(routine.blocks[successor], number, after);
  }
  copy_into(routine, body, call, number, after, results);
  return results[1];
}

// `body_for` gives the code for a call of that function, or null if it is to stay a call.
bool inline_where(Entity& caller, const std::function<const Routine*(int, bool)>& body_for) {
  if (!caller.routine || caller.routine->is_harness) {
    return false;
  }
  Routine& routine = *caller.routine;
  const Table<float> frequencies = Flow(routine).frequencies();
  int size = routine.size();
  // By the register of each call's result.
  std::map<Register, Register> second_words;
  for (int number = 0; number < frequencies.count(); number++) {
    // From the end, so that the calls that are left stay in this block.
    for (size_t at = routine.blocks[number].size(); at-- > 0;) {
      const Instruction& call = routine.blocks[number][at];
      const bool is_direct = call.is(Opcode::call) && call.target >= 0;
      const Routine* body = is_direct ? body_for(call.target, frequencies[number] > 1) : nullptr;
      if (body != nullptr && size + body->size() <= largest_caller) {
        size += body->size();
        Register& second_word = second_words[call.result];
        second_word = replace_call(routine, number, at, *body);
      }
    }
  }
  if (second_words.empty()) {
    return false;
  }
  for (Block& block : routine.blocks) {
    for (Instruction& extra : block) {
      if (extra.is(Opcode::extra_result) && second_words.contains(extra.operands[0].reg)) {
        extra = make_move(extra.result, {second_words[extra.operands[0].reg]}, extra.location);
      }
    }
  }
  enter_ssa(routine);
  return true;
}

} // namespace

std::vector<int> callees_first(const Module& module) {
  std::vector<int> order;
  Table<int> is_seen(module.count(), 0);
  std::vector<std::pair<int, std::vector<int>>> path;
  const auto visit = [&](int number) {
    if (module[number].routine && std::exchange(is_seen[number], 1) == 0) {
      path.emplace_back(number, callees_of(module[number]));
    }
  };
  for (int number = 0; number < module.count(); number++) {
    for (visit(number); !path.empty();) {
      if (std::vector<int>& left = path.back().second; left.empty()) {
        order.push_back(path.back().first);
        path.pop_back();
      } else {
        const int next = left.back();
        left.pop_back();
        visit(next);
      }
    }
  }
  return order;
}

bool inline_calls(int caller, Module& module, const Table<int>& calls, const Table<int>& is_ready) {
  return inline_where(module[caller], [&](int callee, bool is_in_loop) {
    const bool is_wanted =
        is_ready[callee] != 0 &&
        is_worth_inlining(module[caller], module[callee], calls[callee] == 1, is_in_loop);
    return is_wanted ? &*module[callee].routine : nullptr;
  });
}

bool unfold_recursion(int function, Module& module) {
  Entity& entity = module[function];
  const std::vector<int> callees = callees_of(entity);
  if (std::ranges::find(callees, function) == callees.end() ||
      !is_worth_inlining(entity, entity, false, true)) {
    return false;
  }
  const std::optional<Routine> original = entity.routine;
  return inline_where(entity, [&](int callee, bool /*is_in_loop*/) {
    return callee == function ? &*original : nullptr;
  });
}

} // namespace subpixel::cc::arm
