#include <utility>

#include "script/bytecode/generator.hpp"

namespace subpixel::script {

void Generator::action(const Action& source) {
  next_slot_ = first_working_slot_;
  stop_line_ = source.place.line;
  switch (source.form) {
  case Action::Form::block:
    block(source);
    break;
  case Action::Form::declaration:
    declaration(*source.variable);
    break;
  case Action::Form::evaluation:
    if (source.value != nullptr) {
      discard(*source.value);
    }
    break;
  case Action::Form::branch:
    branch(source);
    break;
  case Action::Form::loop:
  case Action::Form::do_loop:
    loop(source);
    break;
  case Action::Form::selection:
    selection(source);
    break;
  case Action::Form::label:
    land({label_jumps_[&source]});
    break;
  case Action::Form::leave:
    breaks_.push_back(emit({Op::jump}, source.place));
    break;
  case Action::Form::next:
    continues_.push_back(emit({Op::jump}, source.place));
    break;
  case Action::Form::give:
    give(source);
    break;
  }
  stop_line_ = 0;
}

void Generator::block(const Action& source) {
  const int outer_slots = first_working_slot_;
  const size_t outer_count = in_scope_.size();
  for (const Action* part : source.parts) {
    action(*part);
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

void Generator::branch(const Action& source) {
  Jumps to_else;
  jump_on(*source.value, false, to_else);
  action(*source.parts[0]);
  if (source.parts.size() == 1) {
    land(to_else);
    return;
  }
  const int to_end = emit({Op::jump}, source.place);
  land(to_else);
  action(*source.parts[1]);
  land({to_end});
}

// The test is at the bottom, so that each time round takes one jump.
void Generator::loop(const Action& source) {
  const Node& test = *source.value;
  if (test.is(Node::Form::constant) && test.value != 0 && source.step == nullptr &&
      source.parts[0]->does_nothing()) {
    emit({Op::rest}, source.place);
    return;
  }
  const Jumps outer_breaks = std::exchange(breaks_, {});
  const Jumps outer_continues = std::exchange(continues_, {});
  Jumps to_test;
  if (source.form == Action::Form::loop) {
    to_test.push_back(emit({Op::jump}, source.place));
  }
  const int top = here();
  action(*source.parts[0]);
  if (source.parts[0]->does_nothing()) {
    emit({Op::delay}, source.place);
  }

  land(continues_);
  next_slot_ = first_working_slot_;
  stop_line_ = source.form == Action::Form::loop ? source.place.line : test.place.line;
  if (source.step != nullptr) {
    discard(*source.step);
  }
  land(to_test);
  Jumps again;
  jump_on(test, true, again);
  for (const int jump : again) {
    program_.code[static_cast<size_t>(jump)].c = top;
  }
  land(breaks_);
  breaks_ = outer_breaks;
  continues_ = outer_continues;
}

void Generator::selection(const Action& source) {
  const Place place = source.place;
  const int outer_slots = first_working_slot_;
  const Jumps outer_breaks = std::exchange(breaks_, {});
  for (const Variable* variable : source.skipped) {
    next_slot_ = first_working_slot_;
    forget(*variable);
  }

  const int selector = value(*source.value);
  const int matches = new_slot();
  const Action* otherwise = nullptr;
  for (const Action* label : source.labels) {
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
         place);
    label_jumps_[label] = emit({Op::jump_if, matches}, place);
  }
  const int no_match = emit({Op::jump}, place);
  if (otherwise != nullptr) {
    label_jumps_[otherwise] = no_match;
  } else {
    breaks_.push_back(no_match);
  }

  action(*source.parts[0]);
  land(std::exchange(breaks_, outer_breaks));
  first_working_slot_ = outer_slots;
}

void Generator::give(const Action& source) {
  const Node* result = source.value;
  int slot = result != nullptr ? value(*result) : new_slot();
  if (result != nullptr && result->type->is(Type::Kind::record)) {
    slot = write({.pointer = 0}, slot, *result->type, source.place);
  }
  emit({Op::give, slot}, source.place);
}

// Jumps if the test's truth is `wanted`, and otherwise goes on.
void Generator::jump_on(const Node& test, bool wanted, Jumps& jumps) {
  const bool keeps_truth =
      test.is(Node::Form::conversion) && test.operands[0]->type->is_integer() &&
      (test.type->scalar == Scalar::boolean || test.operands[0]->type->scalar == Scalar::boolean);
  const bool is_or = test.is(Node::Form::logical_or);
  if (keeps_truth) {
    jump_on(*test.operands[0], wanted, jumps);
  } else if (is_or || test.is(Node::Form::logical_and)) {
    Jumps past;
    jump_on(*test.operands[0], is_or, is_or == wanted ? jumps : past);
    jump_on(*test.operands[1], wanted, jumps);
    land(past);
  } else {
    jumps.push_back(emit({wanted ? Op::jump_if : Op::jump_unless, value(test)}, test.place));
  }
}

void Generator::discard(const Node& node) {
  if (node.is(Node::Form::assignment) && copy_byte(node)) {
    return;
  }
  if (node.is(Node::Form::call)) {
    call(node, false);
  } else if (node.is(Node::Form::update)) {
    update(node, false);
  } else if (node.is(Node::Form::comma) || node.is(Node::Form::conversion)) {
    for (const Node* operand : node.operands) {
      discard(*operand);
    }
  } else if (!node.is(Node::Form::variable)) {
    value(node);
  }
}

} // namespace subpixel::script
