#include <utility>

#include "cc/bytecode/generator.hpp"

namespace subpixel::cc {

void Generator::statement(const Statement& source) {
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
    patch_jumps({label_jumps_[&source]});
    break;
  case Statement::Kind::break_statement:
    breaks_.push_back(emit({Op::jump}, source.location));
    break;
  case Statement::Kind::continue_statement:
    continues_.push_back(emit({Op::jump}, source.location));
    break;
  case Statement::Kind::return_statement:
    return_statement(source);
    break;
  }
  stop_line_ = 0;
}

void Generator::block(const Statement& source) {
  const int outer_slots = first_working_slot_;
  const size_t outer_count = in_scope_.size();
  for (const Statement* part : source.parts) {
    statement(*part);
  }
  close_scope(outer_count);
  first_working_slot_ = outer_slots;
}

void Generator::declaration(const Variable& variable) {
  Local visible = local(variable);
  if (!variable.is_static && variable.may_be_unset) {
    forget(variable);
  }
  if (!variable.is_static && variable.has_initializer) {
    initialize(variable);
  }
  visible.from = here();
  in_scope_.push_back(routine_->locals.size());
  routine_->locals.push_back(visible);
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
  const Jumps outer_breaks = std::exchange(breaks_, {});
  const Jumps outer_continues = std::exchange(continues_, {});
  Jumps to_test;
  if (source.kind == Statement::Kind::while_or_for) {
    to_test.push_back(emit({Op::jump}, source.location));
  }
  const int top = here();
  statement(*source.parts[0]);
  if (source.parts[0]->does_nothing()) {
    emit({Op::delay}, source.location);
  }

  patch_jumps(continues_);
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
  patch_jumps(breaks_);
  breaks_ = outer_breaks;
  continues_ = outer_continues;
}

void Generator::switch_statement(const Statement& source) {
  const SourceLocation location = source.location;
  const int outer_slots = first_working_slot_;
  const Jumps outer_breaks = std::exchange(breaks_, {});
  for (const Variable* variable : source.skipped) {
    next_slot_ = first_working_slot_;
    forget(*variable);
  }

  const int selector = value(*source.value);
  const int matches = new_slot();
  const Statement* otherwise = nullptr;
  for (const Statement* label : source.labels) {
    if (label->value == nullptr) {
      otherwise = label;
      continue;
    }
    emit({.op = Op::compute_constant,
          .a = matches,
          .b = selector,
          .value = label->value->value,
          .type = source.value->type->scalar,
          .operation = Operator::equal},
         location);
    label_jumps_[label] = emit({Op::jump_if, matches}, location);
  }
  const int no_match = emit({Op::jump}, location);
  if (otherwise != nullptr) {
    label_jumps_[otherwise] = no_match;
  } else {
    breaks_.push_back(no_match);
  }

  statement(*source.parts[0]);
  patch_jumps(std::exchange(breaks_, outer_breaks));
  first_working_slot_ = outer_slots;
}

void Generator::return_statement(const Statement& source) {
  const Expression* result = source.value;
  int slot = result != nullptr ? value(*result) : new_slot();
  if (result != nullptr && result->type->is(Type::Kind::record)) {
    slot = write({.pointer = 0}, slot, *result->type, source.location);
  }
  emit({Op::return_value, slot}, source.location);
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
  if (node.is(Expression::Kind::assignment) && copy_byte(node)) {
    return;
  }
  if (node.is(Expression::Kind::call)) {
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
