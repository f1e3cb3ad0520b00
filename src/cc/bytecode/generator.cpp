// Functions, variables, slots and jumps.
#include "cc/bytecode/generator.hpp"

#include <algorithm>
#include <utility>

#include "cc/checker/messages.hpp"

namespace subpixel::cc {

void Generator::generate() {
  lay_out_globals();
  const auto& functions = program_.checked->functions;
  program_.routines.resize(functions.size() + 1);
  for (const Function& source : functions) {
    CompiledFunction& routine = program_.routines[static_cast<size_t>(source.index)];
    routine.function = &source;
    if (source.body != nullptr) {
      function(source, routine);
    }
  }
  start_up(program_.routines.back());
}

// Returns the object's number.
int Generator::reserve(std::vector<Object>& objects, int& size, const Variable& variable) {
  // A word apart at least, so that a char array can be read a word at a time.
  const int offset = aligned(size, std::max(4, variable.type->alignment()));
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
  first_working_slot_ = next_slot_ = 0;
}

// A function that returns a struct is first given the address to put it at.
void Generator::function(const Function& source, CompiledFunction& routine) {
  begin_routine(routine);
  if (source.type->inner->is(Type::Kind::record)) {
    new_slot();
  }
  std::vector<int> arguments;
  arguments.reserve(source.parameters.size());
  for (const Variable* parameter : source.parameters) {
    arguments.push_back(new_slot());
    if (!parameter->is_in_memory()) {
      locals_[parameter] = {parameter, arguments.back()};
    }
  }
  first_working_slot_ = next_slot_;
  for (size_t i = 0; i < arguments.size(); i++) {
    const Variable& parameter = *source.parameters[i];
    if (parameter.is_in_memory()) {
      write({.pointer = variable_address(parameter, source.location)}, arguments[i],
            *parameter.type, source.location);
    }
    routine.locals.push_back(local(parameter));
  }

  // The variables are still to be seen at the closing brace.
  for (const Statement* part : source.body->parts) {
    statement(*part);
  }
  stop_line_ = source.body->end.line;
  const bool needs_value = !source.type->inner->is(Type::Kind::void_type) && source.name != "main";
  emit({needs_value ? Op::return_void : Op::return_value, constant(0, source.body->end)},
       source.body->end, &source.name);
  close_scope(0);
  routine.end = here();
}

void Generator::start_up(CompiledFunction& routine) {
  begin_routine(routine);
  for (const Global& global : program_.globals) {
    initialize(*global.variable);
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
  const bool is_one_value =
      variable.initial_values.size() == 1 && variable.initial_values[0].size == type.size();
  if (!variable.is_in_memory()) {
    const int slot = variable.initial_values.empty() ? constant(0, location)
                                                     : value(*variable.initial_values.back().value);
    write({&local(variable)}, slot, type, location);
    return;
  }
  if (!variable.is_static && !is_one_value) {
    emit({.op = Op::clear_bytes,
          .a = variable_address(variable, location),
          .value = static_cast<Word>(type.size())},
         location);
  }
  for (const auto& [at, source, size] : variable.initial_values) {
    const int free_slot = next_slot_;
    const int slot = value(*source);
    const int pointer = offset(variable_address(variable, location), at, location);
    if (source->type->is_scalar()) {
      write({.pointer = pointer}, slot, *source->type, source->location);
    } else {
      emit({Op::copy_bytes, pointer, slot, 0, static_cast<Word>(size)}, source->location);
    }
    next_slot_ = free_slot;
  }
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
