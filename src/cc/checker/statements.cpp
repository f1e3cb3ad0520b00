#include <algorithm>
#include <utility>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {

Statement* Checker::new_statement(Statement::Kind kind, SourceLocation location) {
  return &program_.statements.emplace_back(Statement{kind, location});
}

const Statement* Checker::statement(const syntax::Statement& parsed) {
  Statement* result = new_statement(Statement::Kind::expression, parsed.token.location);
  switch (parsed.kind) {
  case syntax::Statement::Kind::block: {
    scopes_.emplace_back();
    const Statement* inner = block(parsed);
    scopes_.pop_back();
    return inner;
  }
  case syntax::Statement::Kind::while_or_for:
  case syntax::Statement::Kind::do_while:
    return loop(parsed);
  case syntax::Statement::Kind::switch_statement:
    return switch_statement(parsed);
  case syntax::Statement::Kind::jump:
    return jump(parsed);
  case syntax::Statement::Kind::case_label:
    report_error(result->location, message::outside_switch, {parsed.token.text});
    break;
  case syntax::Statement::Kind::declarations:
    add_declarations(parsed, *result);
    break;
  case syntax::Statement::Kind::assertion:
    if (constant(*parsed.value)->value == 0) {
      report_error(result->location, message::assertion_is_false);
    }
    break;
  case syntax::Statement::Kind::expression:
    result->value = parsed.value != nullptr ? rvalue(*parsed.value) : nullptr;
    break;
  case syntax::Statement::Kind::if_statement:
    result->kind = Statement::Kind::if_statement;
    result->value = as_condition(rvalue(*parsed.value));
    for (const syntax::Statement* part : parsed.parts) {
      result->parts.push_back(statement(*part));
    }
    break;
  }
  return result;
}

// In the caller's scope, which for a function's body is that of its parameters.
Statement* Checker::block(const syntax::Statement& parsed) {
  Statement* result = new_statement(Statement::Kind::block, parsed.token.location);
  result->end = parsed.end;
  for (const syntax::Statement* part : parsed.parts) {
    if (part->kind == syntax::Statement::Kind::declarations) {
      add_declarations(*part, *result);
    } else {
      result->parts.push_back(part->kind == syntax::Statement::Kind::case_label ? case_label(*part)
                                                                                : statement(*part));
    }
  }
  return result;
}

void Checker::add_declarations(const syntax::Statement& parsed, Statement& block) {
  for (const Declaration& declaration : parsed.declarations) {
    const Variable* variable = declare(declaration);
    if (variable != nullptr && function_ != nullptr) {
      Statement* result = new_statement(Statement::Kind::declaration, declaration.name.location);
      result->variable = variable;
      block.parts.push_back(result);
    }
  }
}

// A for loop is a block of its start and then the loop.
const Statement* Checker::loop(const syntax::Statement& parsed) {
  const SourceLocation location = parsed.token.location;
  const bool is_do = parsed.kind == syntax::Statement::Kind::do_while;
  Statement* whole = new_statement(Statement::Kind::block, location);
  scopes_.emplace_back();
  if (parsed.parts.size() > 1 && parsed.parts[1]->kind == syntax::Statement::Kind::declarations) {
    add_declarations(*parsed.parts[1], *whole);
  } else if (parsed.parts.size() > 1) {
    whole->parts.push_back(statement(*parsed.parts[1]));
  }

  Statement* repeat =
      new_statement(is_do ? Statement::Kind::do_while : Statement::Kind::while_or_for, location);
  repeat->value = parsed.value != nullptr ? as_condition(rvalue(*parsed.value))
                                          : make_constant(Scalar::i32, 1, location);
  repeat->step = parsed.step != nullptr ? rvalue(*parsed.step) : nullptr;
  loop_depth_++;
  repeat->parts = {statement(*parsed.parts[0])};
  loop_depth_--;
  scopes_.pop_back();
  whole->parts.push_back(repeat);
  return whole;
}

const Statement* Checker::switch_statement(const syntax::Statement& parsed) {
  Statement* result = new_statement(Statement::Kind::switch_statement, parsed.token.location);
  Expression* selector = rvalue(*parsed.value);
  if (!selector->type->is_integer()) {
    selector =
        report_error(selector->location, message::bad_selector, {selector->type->spelling()});
  }
  result->value = promoted(selector);
  switches_.push_back({result, scopes_.size()});
  result->parts = {statement(*parsed.parts[0])};
  switches_.pop_back();
  return result;
}

const Statement* Checker::case_label(const syntax::Statement& parsed) {
  Statement* result = new_statement(Statement::Kind::case_label, parsed.token.location);
  if (switches_.empty()) {
    report_error(result->location, message::outside_switch, {parsed.token.text});
    return result;
  }
  Statement& owner = *switches_.back().statement;
  if (parsed.value != nullptr) {
    result->value = converted(constant(*parsed.value), owner.value->type);
  }
  for (const Statement* earlier : owner.labels) {
    const bool are_cases = earlier->value != nullptr && result->value != nullptr;
    if (are_cases ? earlier->value->value == result->value->value
                  : earlier->value == result->value) {
      report_error(result->location, message::repeated_label,
                   {std::to_string(earlier->location.line)});
    }
  }
  owner.labels.push_back(result);

  for (const Scope& scope : std::span(scopes_).subspan(switches_.back().scope)) {
    for (const auto& [name, symbol] : scope.symbols) {
      Variable* variable = symbol.variable;
      if (variable != nullptr && !variable->is_static &&
          !std::exchange(variable->is_skipped, true)) {
        variable->may_be_unset = true;
        owner.skipped.push_back(variable);
      }
    }
  }
  return result;
}

const Statement* Checker::jump(const syntax::Statement& parsed) {
  const Token& word = parsed.token;
  if (!word.is("return")) {
    if (loop_depth_ == 0 && (word.is("continue") || switches_.empty())) {
      report_error(word.location, message::outside_loop, {word.text});
    }
    return new_statement(word.is("break") ? Statement::Kind::break_statement
                                          : Statement::Kind::continue_statement,
                         word.location);
  }

  Statement* result = new_statement(Statement::Kind::return_statement, word.location);
  const Type* returned = function_->type->inner;
  Expression* value = parsed.value != nullptr ? rvalue(*parsed.value) : nullptr;
  if (returned->is(Type::Kind::void_type)) {
    if (value != nullptr && !value->type->is(Type::Kind::void_type)) {
      report_error(word.location, message::return_has_value, {function_->name});
    }
    result->value = value;
  } else if (value == nullptr) {
    report_error(word.location, message::return_needs_value,
                 {function_->name, returned->spelling()});
  } else {
    result->value = as_if_assigned(value, returned);
  }
  return result;
}

} // namespace subpixel::cc
