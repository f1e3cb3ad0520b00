#include "cc/parser/messages.hpp"
#include "cc/parser/parser.hpp"

namespace subpixel::cc {

syntax::Statement* Parser::new_statement(Statement::Kind kind) {
  return &tree_.statements.emplace_back(Statement{.kind = kind, .token = peek()});
}

// statement = label* unlabeled-statement
const syntax::Statement* Parser::statement() {
  if (!starts_label()) {
    return unlabeled_statement();
  }
  Statement* whole = new_statement(Statement::Kind::block);
  while (starts_label()) {
    whole->parts.push_back(label());
  }
  whole->parts.push_back(unlabeled_statement());
  return whole;
}

// unlabeled-statement = block | if | for | do | "while" "(" expression ")" statement
//                     | "switch" "(" expression ")" statement | assembly | simple-statement
const syntax::Statement* Parser::unlabeled_statement() {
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
  return peek().is("asm") ? assembly() : simple_statement();
}

bool Parser::starts_label() const {
  return peek().is("case") || peek().is("default") || (is_plain_name(peek()) && peek(1).is(":"));
}

// label = (name | "case" conditional ("..." conditional)? | "default") ":"
const syntax::Statement* Parser::label() {
  Statement* result =
      new_statement(is_plain_name(peek()) ? Statement::Kind::label : Statement::Kind::case_label);
  if (advance().is("case")) {
    result->value = conditional();
    result->step = accept("...") ? conditional() : nullptr;
  }
  expect(":");
  return result;
}

// block = "{" block-item* "}"
const syntax::Statement* Parser::block() {
  Statement* result = new_statement(Statement::Kind::block);
  expect("{");
  scopes_.emplace_back();
  for (result->end = peek().location; is_inside_braces(result->token.location);
       result->end = peek().location) {
    result->parts.push_back(block_item());
  }
  close_scope();
  return result;
}

// block-item = label | "__label__" name ("," name)* ";" | declarations | assertion
//            | unlabeled-statement
const syntax::Statement* Parser::block_item() {
  if (starts_label()) {
    return label();
  }
  if (peek().is("__label__")) {
    Statement* result = new_statement(Statement::Kind::local_labels);
    do {
      advance();
      result->declarations.push_back({expect_name()});
    } while (peek().is(","));
    expect(";");
    return result;
  }
  if (peek().is("_Static_assert")) {
    return assertion();
  }
  return starts_type(peek()) ? declarations() : unlabeled_statement();
}

// if = "if" "(" expression ")" statement ("else" statement)?
// A chain of else if is read in a loop, and has a limit of its own.
const syntax::Statement* Parser::if_statement() {
  const int outer_branches = branches_;
  Statement* const first = new_statement(Statement::Kind::if_statement);
  for (Statement* last = first; last != nullptr;) {
    if (++branches_ > limits::branches) {
      errors_.report(last->token.location, message::too_many_branches,
                     {std::to_string(limits::branches)});
    }
    advance();
    last->value = parenthesized();
    last->parts = {statement()};
    const bool has_else = accept("else");
    Statement* const next =
        has_else && peek().is("if") ? new_statement(Statement::Kind::if_statement) : nullptr;
    if (has_else) {
      last->parts.push_back(next != nullptr ? next : statement());
    }
    last = next;
  }
  branches_ = outer_branches;
  return first;
}

// for = "for" "(" (declarations | simple-statement) expression? ";" expression? ")" statement
const syntax::Statement* Parser::for_statement() {
  Statement* loop = new_statement(Statement::Kind::while_or_for);
  advance();
  scopes_.emplace_back();
  expect("(");
  const Statement* start = starts_type(peek()) ? declarations() : simple_statement();
  loop->value = peek().is(";") ? nullptr : expression();
  expect(";");
  loop->step = peek().is(")") ? nullptr : expression();
  expect(")");
  loop->parts = {statement(), start};
  close_scope();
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

// simple-statement = ("break" | "continue" | "return" expression? | "goto" (name | "*" expression)
//                     | attributes expression?) ";"
const syntax::Statement* Parser::simple_statement() {
  skip_attributes();
  Statement* result = new_statement(Statement::Kind::expression);
  if (peek().is("else")) {
    report_error(message::else_without_if);
  } else if (is_plain_name(peek()) && is_plain_name(peek(1)) && !peek(1).starts_line &&
             !is_typedef_name(peek())) {
    report_unknown_type();
  }

  if (is_among(peek().text, " break continue return ")) {
    result->kind = Statement::Kind::jump;
    result->value = advance().is("return") && !peek().is(";") ? expression() : nullptr;
  } else if (accept("goto")) {
    result->kind = Statement::Kind::goto_statement;
    if (accept("*")) {
      result->value = expression();
    } else {
      result->token = expect_name();
    }
  } else if (!peek().is(";")) {
    result->value = expression();
  }
  expect(";");
  return result;
}

const syntax::Expression* Parser::parenthesized() {
  expect("(");
  const Expression* inside = expression();
  expect(")");
  return inside;
}

} // namespace subpixel::cc
