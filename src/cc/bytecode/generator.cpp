// The frame of each routine, and the emitting of instructions.
#include "cc/bytecode/generator.hpp"

#include <algorithm>
#include <utility>

#include "cc/checker/messages.hpp"

namespace subpixel::cc {

void Generator::generate() {
  lay_out_globals();
  const std::vector<Function*>& functions = program_.checked->linked_functions;
  program_.routines.resize(functions.size() + 1);
  const auto found = std::ranges::find_if(functions, [](const Function* linked) {
    return linked->name == "__call_exit_handlers" && linked->location.is_hidden();
  });
  exit_handlers_ = found != functions.end() ? *found : nullptr;
  for (const Function* source : functions) {
    CompiledFunction& routine = program_.routines[static_cast<size_t>(source->index)];
    routine.function = source;
    if (source->body != nullptr && !errors_.any()) {
      function(*source, routine);
    }
  }
  start_up(program_.routines.back());
}

void Generator::begin_routine(CompiledFunction& routine) {
  routine_ = &routine;
  routine.start = here();
  locals_.clear();
  argument_packs_.clear();
  to_leave_.clear();
  cleanups_.clear();
  first_working_slot_ = next_slot_ = 0;
}

void Generator::function(const Function& source, CompiledFunction& routine) {
  begin_routine(routine);
  receive_arguments(source);
  goto_slot_ = next_slot_ = first_working_slot_;
  if (source.has_computed_goto) {
    first_working_slot_ = new_slot() + 1;
  }
  for (const Variable* variable : source.hoisted) {
    if (local(*variable).flag >= 0) {
      forget(*variable);
    }
  }

  // The variables are still to be seen at the closing brace.
  for (const Statement* part : source.body->parts) {
    statement(*part);
  }
  next_slot_ = first_working_slot_;
  stop_line_ = source.body->end.line;
  return_slot(constant(0, source.body->end), false, source, source.body->end);
  finish_labels(source);
  close_scope(0);
  routine.end = here();
}

void Generator::start_up(CompiledFunction& routine) {
  begin_routine(routine);
  // In the order of the source, since one may start from a constant above it.
  for (const Variable& variable : program_.checked->variables) {
    if (variable.is_static && variable.is_defined) {
      initialize(variable);
    }
  }
  emit({Op::seal_constants}, {});

  // main's argc and argv are 0.
  const Function& entry = *program_.checked->entry;
  const int callee = constant(address::functions + 4 * static_cast<uint32_t>(entry.index), {});
  for (size_t i = 0; i < entry.parameters.size(); i++) {
    constant(0, {});
  }
  program_.call_sites.push_back({.type = entry.type, .uses_result = false});
  emit({Op::call, callee, callee, callee + 1, program_.call_sites.size() - 1}, {});
  routine.end = here();
}

bool Generator::has_room(SourceLocation location) {
  if (program_.code.size() > limits::instructions) {
    errors_.report(location, message::too_much_code, {std::to_string(limits::instructions)});
  }
  return !errors_.any();
}

int Generator::new_slot() {
  routine_->slot_count = std::max(routine_->slot_count, next_slot_ + 1);
  return next_slot_++;
}

int Generator::emit(const Instruction& instruction, SourceLocation location,
                    const std::string* name) {
  program_.code.push_back(instruction);
  program_.debug_info.push_back({location, std::exchange(stop_line_, 0), name});
  return static_cast<int>(program_.code.size()) - 1;
}

int Generator::produce(Instruction instruction, SourceLocation location) {
  instruction.a = new_slot();
  emit(instruction, location);
  return instruction.a;
}

// A working value that has only just been made is made in the right place instead.
void Generator::move(int to, int from, SourceLocation location) {
  auto& code = program_.code;
  const bool is_fresh = std::ssize(code) > last_jump_target_ && from >= first_working_slot_ &&
                        writes_slot(code.back().op) && code.back().a == from;
  if (is_fresh) {
    code.back().a = to;
  } else {
    emit({Op::copy, to, from}, location);
  }
}

int Generator::here() {
  return last_jump_target_ = static_cast<int>(program_.code.size());
}

void Generator::patch_jumps(const Jumps& jumps) {
  for (const int jump : jumps) {
    program_.code[static_cast<size_t>(jump)].c = here();
  }
}

} // namespace subpixel::cc
