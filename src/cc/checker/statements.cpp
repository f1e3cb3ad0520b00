#include <algorithm>
#include <utility>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {

const Statement* Checker::statement(const syntax::Statement& parsed) {
  using Kind = syntax::Statement::Kind;
  switch (parsed.kind) {
  case Kind::while_or_for:
  case Kind::do_while:
    return loop(parsed);
  case Kind::switch_statement:
    return switch_statement(parsed);
  case Kind::case_label:
    return case_label(parsed);
  case Kind::label:
    return label(parsed);
  case Kind::goto_statement:
    return goto_statement(parsed);
  case Kind::jump:
    return jump(parsed);
  case Kind::assembly:
    return assembly(parsed);
  default:
    break;
  }
  Statement* result = new_statement(Statement::Kind::expression, parsed.token.location);
  if (parsed.kind == Kind::block) {
    result->kind = Statement::Kind::block;
    result->end = parsed.end;
    open_scope();
    add_statements(parsed.parts, *result);
    close_scope();
  } else if (parsed.kind == Kind::if_statement) {
    result->kind = Statement::Kind::if_statement;
    result->value = as_condition(rvalue(*parsed.value));
    for (const syntax::Statement* part : parsed.parts) {
      result->parts.push_back(statement(*part));
    }
  } else if (parsed.value != nullptr) {
    result->value = rvalue(*parsed.value);
  }
  return result;
}

// In the caller's scope, which for a function's body is that of its parameters.
void Checker::add_statements(std::span<const syntax::Statement* const> parts, Statement& block) {
  for (const syntax::Statement* part : parts) {
    if (errors_.any()) {
      return;
    }
    if (part->kind == syntax::Statement::Kind::declarations) {
      for (const Declaration& declaration : part->declarations) {
        declare(declaration, block);
      }
    } else if (part->kind == syntax::Statement::Kind::local_labels) {
      for (const Declaration& declaration : part->declarations) {
        scopes_.back().labels[declaration.name.text] = &new_label(declaration.name.text);
      }
    } else if (part->kind == syntax::Statement::Kind::assertion) {
      assertion(*part);
    } else {
      block.parts.push_back(statement(*part));
    }
  }
}

// Its value is that of its last statement, if that is an expression.
Expression* Checker::statement_expression(const syntax::Expression& parsed) {
  const SourceLocation location = parsed.token.location;
  if (open_ == nullptr) {
    return report_error(location, message::not_static);
  }
  const std::span<const syntax::Statement* const> parts = parsed.body->parts;
  const bool has_value = !parts.empty() &&
                         parts.back()->kind == syntax::Statement::Kind::expression &&
                         parts.back()->value != nullptr;
  Statement* body = new_statement(Statement::Kind::block, location);
  Expression* node = make(Expression::Kind::statements, types_.void_type(), location);
  node->body = body;
  // No jump may come in from outside, since the expression around it would not have been begun.
  OpenFunction::Enclosure enclosure{++open_->position, open_->switches.size()};
  std::swap(enclosure, open_->enclosure);
  const bool needed_constant = std::exchange(needs_constant_, false);
  open_scope();
  add_statements(parts.first(parts.size() - (has_value ? 1 : 0)), *body);
  if (has_value) {
    node->operands = {rvalue(*parts.back()->value)};
    node->type = types_.unqualified(node->operands[0]->type);
  }
  close_scope();
  needs_constant_ = needed_constant;
  std::swap(enclosure, open_->enclosure);
  for (Label* label : enclosure.labels) {
    label->reach = {enclosure.start, open_->position};
  }
  return node;
}

void Checker::assertion(const syntax::Statement& parsed) {
  const SourceLocation location = parsed.token.location;
  if (constant(*parsed.value)->value == 0) {
    report_error(location, message::assertion_is_false,
                 {parsed.step != nullptr ? text_of(parsed.step, location) : ""});
  }
}

// A for loop is a block of its start and then the loop.
const Statement* Checker::loop(const syntax::Statement& parsed) {
  const SourceLocation location = parsed.token.location;
  const bool is_do = parsed.kind == syntax::Statement::Kind::do_while;
  Statement* whole = new_statement(Statement::Kind::block, location);
  open_scope();
  add_statements(std::span(parsed.parts).subspan(1), *whole);

  Statement* repeat =
      new_statement(is_do ? Statement::Kind::do_while : Statement::Kind::while_or_for, location);
  repeat->value = parsed.value != nullptr ? as_condition(rvalue(*parsed.value))
                                          : make_constant(Scalar::i32, 1, location);
  repeat->step = parsed.step != nullptr ? rvalue(*parsed.step) : nullptr;
  // A break in the test or the step, which only ({ … }) can hold, is for a loop further out.
  open_->loop_depth++;
  repeat->parts = {statement(*parsed.parts[0])};
  open_->loop_depth--;
  close_scope();
  whole->parts.push_back(repeat);
  return whole;
}

const Statement* Checker::jump(const syntax::Statement& parsed) {
  const Token& word = parsed.token;
  if (!word.is("return")) {
    if (open_->loop_depth == 0 && (word.is("continue") || open_->switches.empty())) {
      report_error(word.location, message::outside_loop, {word.text});
    }
    return new_statement(word.is("break") ? Statement::Kind::break_statement
                                          : Statement::Kind::continue_statement,
                         word.location);
  }

  Statement* result = new_statement(Statement::Kind::return_statement, word.location);
  const Function& function = *open_->function;
  const Type* returned = function.type->inner;
  Expression* value = parsed.value != nullptr ? rvalue(*parsed.value) : nullptr;
  if (returned->is(Type::Kind::void_type)) {
    if (value != nullptr && !value->type->is(Type::Kind::void_type)) {
      warn(word.location, message::return_has_value, {function.name});
    }
    result->value = value != nullptr ? converted(value, returned) : nullptr;
  } else if (value == nullptr) {
    warn(word.location, message::return_needs_value, {function.name, returned->spelling()});
  } else {
    result->value = as_if_assigned(value, returned);
  }
  return result;
}

} // namespace subpixel::cc
