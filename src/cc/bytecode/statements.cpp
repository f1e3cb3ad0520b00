#include <utility>

#include "cc/bytecode/generator.hpp"

namespace subpixel::cc {

void Generator::statement(const Statement& source) {
  if (!has_room(source.location)) {
    return;
  }
  next_slot_ = first_working_slot_;
  stop_line_ = source.location.line;
  switch (source.kind) {
  case Statement::Kind::block:
    block(source);
    break;
  case Statement::Kind::declaration:
    declaration(*source.variable);
    break;
  case Statement::Kind::expression:
    if (source.value != nullptr) {
      discard(*source.value);
    }
    break;
  case Statement::Kind::if_statement:
    if_statement(source);
    break;
  case Statement::Kind::while_or_for:
  case Statement::Kind::do_while:
    loop(source);
    break;
  case Statement::Kind::switch_statement:
    switch_statement(source);
    break;
  case Statement::Kind::case_label:
  case Statement::Kind::label:
    labels_[&source].at = here();
    break;
  case Statement::Kind::goto_statement:
    goto_statement(source);
    break;
  case Statement::Kind::break_statement:
    jump_out(break_, source.location);
    break;
  case Statement::Kind::continue_statement:
    jump_out(continue_, source.location);
    break;
  case Statement::Kind::return_statement:
    return_statement(source);
    break;
  }
  stop_line_ = 0;
}

Generator::OpenBlock Generator::open_block() const {
  return {first_working_slot_, in_scope_.size(), to_leave_.size(), cleanups_.size()};
}

void Generator::close_block(OpenBlock outer) {
  stop_line_ = 0;
  close_scope(outer.in_scope);
  leave(outer, SIZE_MAX);
  to_leave_.resize(outer.to_leave);
  cleanups_.resize(outer.cleanups);
  first_working_slot_ = outer.first_working_slot;
}

void Generator::block(const Statement& source) {
  const OpenBlock outer = open_block();
  for (const Statement* part : source.parts) {
    statement(*part);
  }
  next_slot_ = first_working_slot_;
  close_block(outer);
}

// Its statements leave alone the working values of the expression around it.
int Generator::statement_expression(const Expression& node, bool uses_result) {
  const OpenBlock outer = open_block();
  const int result = constant(0, node.location);
  first_working_slot_ = next_slot_;
  for (const Statement* part : node.body->parts) {
    statement(*part);
  }
  next_slot_ = first_working_slot_;
  if (!node.operands.empty() && (!uses_result || node.type->is(Type::Kind::void_type))) {
    discard(*node.operands[0]);
  } else if (!node.operands.empty()) {
    int slot = value(*node.operands[0]);
    // A struct may be one of the block's own.
    if (node.type->is(Type::Kind::record)) {
      const int room = variable_address(new_object(node.type, node.location), node.location);
      slot = write({.pointer = room}, slot, *node.type, node.location);
    }
    move(result, slot, node.location);
  }
  close_block(outer);
  next_slot_ = result + 1;
  // So that move() leaves the last instruction as it is.
  here();
  return result;
}

void Generator::declaration(const Variable& variable) {
  Local visible = local(variable);
  if (!variable.is_static && variable.may_be_unset) {
    forget(variable);
  }
  if (!variable.is_static && variable.has_initializer) {
    initialize(variable);
  }
  if (!variable.is_static && (variable.is_in_memory() || variable.is_skipped)) {
    to_leave_.push_back(&variable);
  }
  if (variable.cleanup != nullptr) {
    cleanups_.push_back(&variable);
  }
  if (!variable.name.empty()) {
    visible.from = here();
    in_scope_.push_back(routine_->locals.size());
    routine_->locals.push_back(visible);
  }
}

void Generator::if_statement(const Statement& source) {
  Jumps to_else;
  jump_on(*source.value, false, to_else);
  statement(*source.parts[0]);
  if (source.parts.size() == 1) {
    patch_jumps(to_else);
    return;
  }
  const int to_end = emit({Op::jump}, source.location);
  patch_jumps(to_else);
  statement(*source.parts[1]);
  patch_jumps({to_end});
}

// The test is at the bottom, so that each time round takes one jump.
void Generator::loop(const Statement& source) {
  const Expression& test = *source.value;
  if (test.is(Expression::Kind::constant) && test.value != 0 && source.step == nullptr &&
      source.parts[0]->does_nothing()) {
    emit({Op::idle}, source.location);
    return;
  }
  Exit outer_break = std::exchange(break_, {{}, open_block()});
  Exit outer_continue = std::exchange(continue_, {{}, open_block()});
  Jumps to_test;
  if (source.kind == Statement::Kind::while_or_for) {
    to_test.push_back(emit({Op::jump}, source.location));
  }
  const int top = here();
  statement(*source.parts[0]);

  const Jumps breaks = std::exchange(break_, std::move(outer_break)).jumps;
  patch_jumps(std::exchange(continue_, std::move(outer_continue)).jumps);
  next_slot_ = first_working_slot_;
  stop_line_ =
      source.kind == Statement::Kind::while_or_for ? source.location.line : test.location.line;
  if (source.step != nullptr) {
    discard(*source.step);
  }
  patch_jumps(to_test);
  Jumps again;
  jump_on(test, true, again);
  for (const int jump : again) {
    program_.code[static_cast<size_t>(jump)].c = top;
  }
  patch_jumps(breaks);
}

// Jumps if the test's truth is `wanted`, and otherwise goes on.
void Generator::jump_on(const Expression& test, bool wanted, Jumps& jumps) {
  const bool keeps_truth =
      test.is(Expression::Kind::conversion) && test.operands[0]->type->is_integer() &&
      (test.type->scalar == Scalar::boolean || test.operands[0]->type->scalar == Scalar::boolean);
  const bool is_or = test.is(Expression::Kind::logical_or);
  if (keeps_truth) {
    jump_on(*test.operands[0], wanted, jumps);
  } else if (is_or || test.is(Expression::Kind::logical_and)) {
    Jumps past;
    jump_on(*test.operands[0], is_or, is_or == wanted ? jumps : past);
    jump_on(*test.operands[1], wanted, jumps);
    patch_jumps(past);
  } else {
    jumps.push_back(emit({wanted ? Op::jump_if : Op::jump_unless, value(test)}, test.location));
  }
}

void Generator::discard(const Expression& node) {
  if (node.is(Expression::Kind::assignment)) {
    if (!copy_byte(node)) {
      assignment(node, false);
    }
  } else if (node.is(Expression::Kind::statements)) {
    statement_expression(node, false);
  } else if (node.is(Expression::Kind::call)) {
    call(node, false);
  } else if (node.is(Expression::Kind::update)) {
    update(node, false);
  } else if (node.is(Expression::Kind::comma) || node.is(Expression::Kind::conversion)) {
    for (const Expression* operand : node.operands) {
      discard(*operand);
    }
  } else if (!node.is(Expression::Kind::variable)) {
    value(node);
  }
}

} // namespace subpixel::cc
