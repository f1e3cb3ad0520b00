// Statements that jump, and what becomes of the variables that a jump leaves behind.
#include <utility>

#include "cc/bytecode/generator.hpp"

namespace subpixel::cc {
namespace {

// Only a check is lost for any more, and the code stays in step with the source.
constexpr size_t most_ended_by_jump = 16;

} // namespace

void Generator::clean_up(const Variable& variable) {
  const int free_slot = next_slot_;
  discard(*variable.cleanup);
  next_slot_ = free_slot;
}

void Generator::end_life(const Variable& variable) {
  if (variable.is_in_memory()) {
    emit({.op = Op::expire, .b = local(variable).object}, variable.location);
  } else {
    forget(variable);
  }
}

void Generator::leave(OpenBlock outside, size_t most_ended) {
  for (size_t count = cleanups_.size(); count > outside.cleanups; count--) {
    clean_up(*cleanups_[count - 1]);
  }
  const size_t count = std::min(to_leave_.size() - outside.to_leave, most_ended);
  for (const Variable* variable : std::span(to_leave_).last(count)) {
    end_life(*variable);
  }
}

void Generator::jump_out(Exit& exit, SourceLocation location) {
  leave(exit.outside, most_ended_by_jump);
  exit.jumps.push_back(emit({Op::jump}, location));
}

void Generator::switch_statement(const Statement& source) {
  const SourceLocation location = source.location;
  const Scalar type = source.value->type->scalar;
  const int selector = value(*source.value);
  const int free_slot = next_slot_;
  Exit outer_break = std::exchange(break_, {{}, open_block()});
  const Statement* otherwise = nullptr;
  for (const Statement* label : source.labels) {
    if (label->value == nullptr) {
      otherwise = label;
      continue;
    }
    next_slot_ = free_slot;
    const bool is_range = label->step != nullptr;
    int matches = compute_constant(is_range ? Operator::greater_equal : Operator::equal, type,
                                   selector, label->value->value, location);
    if (is_range) {
      const int is_within =
          compute_constant(Operator::less_equal, type, selector, label->step->value, location);
      matches = compute(Operator::bit_and, Scalar::i32, matches, is_within, location);
    }
    labels_[label].jumps.push_back(emit({Op::jump_if, matches}, location));
  }
  (otherwise != nullptr ? labels_[otherwise].jumps : break_.jumps)
      .push_back(emit({Op::jump}, location));

  statement(*source.parts[0]);
  patch_jumps(std::exchange(break_, std::move(outer_break)).jumps);
}

void Generator::goto_statement(const Statement& source) {
  if (source.target == nullptr) {
    move(goto_slot_, value(*source.value), source.location);
    computed_gotos_.push_back(emit({Op::jump}, source.location));
    return;
  }
  const int position = source.target->position;
  const auto is_in_scope = [position](const Variable* variable) {
    return variable->scope.contains(position);
  };
  // A variable lasts for the whole of its block, even above its declaration.
  const auto is_in_block = [position](const Variable* variable) {
    return Extent{variable->block_start, variable->scope.to}.contains(position);
  };
  const auto count_of = [](const std::vector<const Variable*>& variables, const auto& stays) {
    return static_cast<size_t>(std::ranges::partition_point(variables, stays) - variables.begin());
  };
  leave(
      {.to_leave = count_of(to_leave_, is_in_block), .cleanups = count_of(cleanups_, is_in_scope)},
      most_ended_by_jump);
  labels_[source.target].jumps.push_back(emit({Op::jump}, source.location));
}

// Every computed goto of a function comes to one search of its labels.
void Generator::finish_labels(const Function& source) {
  if (!computed_gotos_.empty()) {
    const SourceLocation location =
        program_.debug_info[static_cast<size_t>(computed_gotos_.front())].location;
    patch_jumps(std::exchange(computed_gotos_, {}));
    for (const Statement* label : source.labels) {
      next_slot_ = first_working_slot_;
      if (const auto found = labels_.find(label); found != labels_.end() && found->second.at >= 0) {
        const int matches = compute_constant(Operator::equal, Scalar::pointer, goto_slot_,
                                             label->value->value, location);
        found->second.jumps.push_back(emit({Op::jump_if, matches}, location));
      }
    }
    // With no label there, it fails as a call of what is not a function does.
    Types& types = program_.checked->types;
    program_.call_sites.push_back(
        {.type = types.add({.kind = Type::Kind::function, .inner = types.void_type()}),
         .uses_result = false});
    const int result = new_slot();
    emit({Op::call, result, goto_slot_, result + 1, program_.call_sites.size() - 1}, location);
    emit({Op::return_void, result}, location, &source.name);
  }
  for (const auto& [label, place] : std::exchange(labels_, {})) {
    for (const int jump : place.jumps) {
      program_.code[static_cast<size_t>(jump)].c = place.at;
    }
  }
}

void Generator::return_statement(const Statement& source) {
  const Expression* result = source.value;
  const Function& function = *routine_->function;
  const bool has_value = result != nullptr && !result->type->is(Type::Kind::void_type);
  if (result != nullptr && !has_value) {
    discard(*result);
  }
  int slot = has_value ? value(*result) : constant(0, source.location);
  if (has_value && result->type->is(Type::Kind::record)) {
    slot = write({.pointer = 0}, slot, *result->type, source.location);
  }
  return_slot(slot, has_value, function, source.location);
}

// The library's function is linked only if the program uses exit or atexit.
void Generator::call_exit_handlers() {
  if (exit_handlers_ == nullptr) {
    return;
  }
  const int callee =
      constant(address::functions + 4 * static_cast<uint32_t>(exit_handlers_->index), {});
  program_.call_sites.push_back({.type = exit_handlers_->type, .uses_result = false});
  emit({Op::call, callee, callee, callee + 1, program_.call_sites.size() - 1}, {});
}

// The machine ends the lives of the call's objects, so only their cleanups are left to run.
void Generator::return_slot(int slot, bool has_value, const Function& function,
                            SourceLocation location) {
  if (!cleanups_.empty()) {
    slot = produce({.op = Op::copy, .b = slot}, location);
  }
  leave({}, 0);
  if (&function == program_.checked->entry) {
    call_exit_handlers();
  }
  const bool lacks_value =
      !has_value && !function.type->inner->is(Type::Kind::void_type) && function.name != "main";
  emit({lacks_value ? Op::return_void : Op::return_value, slot}, location, &function.name);
}

} // namespace subpixel::cc
