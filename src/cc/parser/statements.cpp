#include "cc/parser/messages.hpp"
#include "cc/parser/parser.hpp"

namespace subpixel::cc {

syntax::Statement* Parser::new_statement(Statement::Kind kind) {
  return &tree_.statements.emplace_back(Statement{.kind = kind, .token = peek()});
}

// statement = block | if | for | do | "while" "(" expression ")" statement
//           | "switch" "(" expression ")" statement | "case" conditional ":" | "default" ":"
//           | simple-statement
const syntax::Statement* Parser::statement() {
  const NestingGuard nesting(*this);
  if (peek().is("{")) {
    return block();
  }
  if (peek().is("if")) {
    return if_statement();
  }
  if (peek().is("for")) {
    return for_statement();
  }
  if (peek().is("do")) {
    return do_statement();
  }
  if (peek().is("while") || peek().is("switch")) {
    Statement* result = new_statement(peek().is("while") ? Statement::Kind::while_or_for
                                                         : Statement::Kind::switch_statement);
    advance();
    result->value = parenthesized();
    result->parts = {statement()};
    return result;
  }
  if (peek().is("case") || peek().is("default")) {
    Statement* label = new_statement(Statement::Kind::case_label);
    label->value = advance().is("case") ? conditional() : nullptr;
    if (peek().is("...")) {
      report_error(message::unsupported);
    }
    expect(":");
    return label;
  }
  return simple_statement();
}

// block = "{" (declarations | assertion | statement)* "}"
const syntax::Statement* Parser::block() {
  Statement* result = new_statement(Statement::Kind::block);
  advance();
  scopes_.emplace_back();
  for (result->end = peek().location; is_inside_braces(result->token.location);
       result->end = peek().location) {
    if (peek().is("__attribute__") && peek(3).is("fallthrough")) {
      skip_attribute();
    } else if (peek().is("_Static_assert")) {
      result->parts.push_back(assertion());
    } else {
      result->parts.push_back(starts_type(peek()) ? declarations(false) : statement());
    }
  }
  scopes_.pop_back();
  return result;
}

// if = "if" "(" expression ")" statement ("else" statement)?
const syntax::Statement* Parser::if_statement() {
  Statement* result = new_statement(Statement::Kind::if_statement);
  advance();
  result->value = parenthesized();
  result->parts = {statement()};
  if (accept("else")) {
    result->parts.push_back(statement());
  }
  return result;
}

// for = "for" "(" (declarations | simple-statement) expression? ";" expression? ")" statement
const syntax::Statement* Parser::for_statement() {
  Statement* loop = new_statement(Statement::Kind::while_or_for);
  advance();
  scopes_.emplace_back();
  expect("(");
  const Statement* start = starts_type(peek()) ? declarations(false) : simple_statement();
  loop->value = peek().is(";") ? nullptr : expression();
  expect(";");
  loop->step = peek().is(")") ? nullptr : expression();
  expect(")");
  loop->parts = {statement(), start};
  scopes_.pop_back();
  return loop;
}

// do = "do" statement "while" "(" expression ")" ";"
const syntax::Statement* Parser::do_statement() {
  Statement* loop = new_statement(Statement::Kind::do_while);
  advance();
  loop->parts = {statement()};
  expect("while");
  loop->value = parenthesized();
  expect(";");
  return loop;
}

// simple-statement = ("break" | "continue" | "return" expression? | expression?) ";"
const syntax::Statement* Parser::simple_statement() {
  Statement* result = new_statement(Statement::Kind::expression);
  const bool is_name = is_plain_name(peek());
  if (peek().is("goto") || (is_name && peek(1).is(":"))) {
    report_error(message::unsupported_goto);
  } else if (peek().is("else")) {
    report_error(message::else_without_if);
  } else if (is_name && !is_typedef_name(peek()) && is_plain_name(peek(1)) &&
             !peek(1).starts_line) {
    report_unknown_type();
  }

  if (is_among(peek().text, " break continue return ")) {
    result->kind = Statement::Kind::jump;
    result->value = advance().is("return") && !peek().is(";") ? expression() : nullptr;
  } else if (is_among(peek().text, " asm __asm __asm__ ")) {
    skip_idle_assembly();
  } else if (!peek().is(";")) {
    result->value = expression();
  }
  expect(";");
  return result;
}

// A delay loop's asm("nop") keeps GCC from dropping the loop. No other assembly is supported.
void Parser::skip_idle_assembly() {
  const size_t bracket = is_among(peek(1).text, " volatile __volatile__ ") ? 2 : 1;
  const bool is_idle = peek(bracket).is("(") && is_among(peek(bracket + 1).text, R"( "nop" "" )") &&
                       peek(bracket + 2).is(")");
  if (is_idle) {
    next_ += bracket + 3;
  } else {
    report_error(message::unsupported);
  }
}

const syntax::Expression* Parser::parenthesized() {
  expect("(");
  const Expression* inside = expression();
  expect(")");
  return inside;
}

} // namespace subpixel::cc
