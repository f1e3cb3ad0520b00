// Functions, variables, slots and jumps.
#include "cc/bytecode/generator.hpp"

#include <algorithm>
#include <utility>

#include "cc/checker/messages.hpp"

namespace subpixel::cc {

void Generator::generate() {
  lay_out_globals();
  const std::vector<Function*>& functions = program_.checked->linked_functions;
  program_.routines.resize(functions.size() + 1);
  for (const Function* source : functions) {
    CompiledFunction& routine = program_.routines[static_cast<size_t>(source->index)];
    routine.function = source;
    if (source->body != nullptr && !errors_.any()) {
      function(*source, routine);
    }
  }
  start_up(program_.routines.back());
}

// Returns the object's number.
int Generator::reserve(std::vector<Object>& objects, int& size, const Variable& variable) {
  // A word apart at least, so that a char array can be read a word at a time.
  const int offset =
      aligned(size, std::max({4, variable.type->alignment(), variable.least_alignment}));
  if (offset + variable.type->size() > limits::memory_bytes || objects.size() >= most_objects / 2) {
    errors_.report(variable.location, message::too_much_memory,
                   {std::to_string(limits::memory_bytes)});
  } else {
    size = offset + variable.type->size();
  }
  objects.push_back({&variable, offset});
  return static_cast<int>(objects.size()) - 1;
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

// Finds room for it the first time.
const Local& Generator::local(const Variable& variable) {
  const auto [entry, is_new] = locals_.try_emplace(&variable, Local{&variable});
  Local& placed = entry->second;
  if (!is_new || variable.is_static) {
    return placed;
  }
  if (variable.is_in_memory()) {
    placed.object = reserve(routine_->objects, routine_->memory_size, variable);
  } else {
    placed.slot = new_slot();
    placed.flag = variable.may_be_unset ? new_slot() : -1;
    first_working_slot_ = next_slot_;
  }
  return placed;
}

// For a value that has no variable of its own.
Variable& Generator::new_object(const Type* type, SourceLocation location) const {
  return program_.checked->variables.emplace_back(Variable{.type = type, .location = location});
}

void Generator::close_scope(size_t outer_count) {
  for (; in_scope_.size() > outer_count; in_scope_.pop_back()) {
    routine_->locals[in_scope_.back()].to = here();
  }
}

void Generator::forget(const Variable& variable) {
  const Local& placed = local(variable);
  if (variable.is_in_memory()) {
    const auto size = static_cast<Word>(variable.type->size());
    emit({.op = Op::unset_bytes, .a = variable_address(variable, variable.location), .value = size},
         variable.location);
  } else {
    emit({.op = Op::constant, .a = placed.flag}, variable.location);
  }
}

void Generator::initialize(const Variable& variable) {
  const SourceLocation location = variable.location;
  const Type& type = *variable.type;
  const std::vector<InitialValue>& values = variable.initial_values;
  const bool is_one_value =
      values.size() == 1 && values[0].size == type.size() && values[0].bit_field.width == 0;
  if (!variable.is_in_memory()) {
    const int slot = values.empty() ? constant(0, location) : value(*values.back().value);
    write({&local(variable)}, slot, type, location);
    return;
  }
  if (!variable.is_static && !is_one_value) {
    emit({.op = Op::clear_bytes,
          .a = variable_address(variable, location),
          .value = static_cast<Word>(type.size())},
         location);
  }
  const int free_slot = next_slot_;
  for (const auto& [at, source, size, bit_field, is_unaligned] : values) {
    if (!has_room(location)) {
      return;
    }
    const int slot = source != nullptr ? value(*source) : 0;
    const int pointer = offset(variable_address(variable, location), at, location);
    if (source == nullptr) {
      emit({.op = Op::clear_bytes, .a = pointer, .value = static_cast<Word>(size)}, location);
    } else if (source->type->is_scalar()) {
      write({nullptr, pointer, bit_field, is_unaligned}, slot, *source->type, source->location);
    } else {
      emit({Op::copy_bytes, pointer, slot, 0, static_cast<Word>(size)}, source->location);
    }
    next_slot_ = free_slot;
  }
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
