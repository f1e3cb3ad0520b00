// Room for local variables, and the first values of all variables.
#include <algorithm>

#include "cc/bytecode/generator.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {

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

} // namespace subpixel::cc
