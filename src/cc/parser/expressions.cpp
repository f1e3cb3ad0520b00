#include <algorithm>
#include <array>

#include "cc/limits.hpp"
#include "cc/parser/messages.hpp"
#include "cc/parser/parser.hpp"

namespace subpixel::cc {
namespace {

// From 1, for the loosest. 0 is for what is not a binary operator.
int precedence_of(const Token& token) {
  static constexpr std::array<std::string_view, 10> levels{
      " || ", " && ", " | ", " ^ ", " & ", " == != ", " < <= > >= ", " << >> ", " + - ", " * / % "};
  // Most expressions end at one of these.
  if (token.kind != Token::Kind::symbol || token.is(",") || token.is(")") || token.is(";")) {
    return 0;
  }
  for (size_t level = 0; level < levels.size(); level++) {
    if (is_among(token.text, levels[level])) {
      return static_cast<int>(level) + 1;
    }
  }
  return 0;
}

} // namespace

// A long chain such as a + b + c is read in a loop, but later stages walk down it.
syntax::Expression* Parser::new_expression(Expression::Kind kind, const Token& token,
                                           std::vector<const Expression*> operands) {
  int height = 1;
  for (const Expression* operand : operands) {
    height = std::max(height, operand->height + 1);
  }
  if (height + depth_ > limits::nesting) {
    errors_.report_nesting(token.location);
  }
  return &tree_.expressions.emplace_back(
      Expression{kind, token, std::move(operands), nullptr, nullptr, height});
}

// expression = assignment ("," assignment)*
const syntax::Expression* Parser::expression() {
  const Expression* left = assignment();
  while (peek().is(",")) {
    const Token& comma = advance();
    left = new_expression(Expression::Kind::binary, comma, {left, assignment()});
  }
  return left;
}

// assignment = conditional (("=" | "+=" | "-=" | …) assignment)?
const syntax::Expression* Parser::assignment() {
  const Expression* target = conditional();
  if (!peek().text.ends_with('=') ||
      !is_among(peek().text, " = += -= *= /= %= <<= >>= &= |= ^= ")) {
    return target;
  }
  const NestingGuard nesting(*this);
  const Token& sign = advance();
  return new_expression(Expression::Kind::assignment, sign, {target, assignment()});
}

// conditional = binary ("?" expression? ":" conditional)?
const syntax::Expression* Parser::conditional() {
  const NestingGuard nesting(*this);
  const Expression* test = binary(1);
  if (!peek().is("?")) {
    return test;
  }
  const Token& sign = advance();
  if (accept(":")) {
    return new_expression(Expression::Kind::conditional, sign, {test, conditional()});
  }
  const Expression* if_true = expression();
  expect(":");
  return new_expression(Expression::Kind::conditional, sign, {test, if_true, conditional()});
}

// binary = unary (operator unary)*, grouped by precedence climbing
const syntax::Expression* Parser::binary(int least_precedence) {
  const Expression* left = unary();
  while (precedence_of(peek()) >= least_precedence) {
    const NestingGuard nesting(*this);
    const Token& sign = advance();
    left = new_expression(Expression::Kind::binary, sign, {left, binary(precedence_of(sign) + 1)});
  }
  return left;
}

// unary = ("++" | "--" | "+" | "-" | "!" | "~" | "*" | "&") unary | "&&" name
//       | ("sizeof" | "_Alignof") (unary | cast-or-literal) | cast-or-literal | postfix
const syntax::Expression* Parser::unary() {
  if (peek().is("(") && starts_type(peek(1))) {
    return cast_or_literal(Expression::Kind::cast);
  }
  const bool is_measure = peek().is("sizeof") || peek().is("_Alignof");
  const bool is_symbol = peek().kind == Token::Kind::symbol;
  if (!is_measure && !(is_symbol && is_among(peek().text, " ++ -- + - ! ~ * & && "))) {
    return postfix(primary());
  }
  const NestingGuard nesting(*this);
  const Token& sign = advance();
  if (sign.is("&&")) {
    return new_expression(Expression::Kind::label_address, expect_name());
  }
  if (!is_measure) {
    return new_expression(Expression::Kind::prefix, sign, {unary()});
  }
  const Expression::Kind kind =
      sign.is("sizeof") ? Expression::Kind::size_of : Expression::Kind::align_of;
  return peek().is("(") && starts_type(peek(1)) ? cast_or_literal(kind)
                                                : new_expression(kind, sign, {unary()});
}

// cast-or-literal = "(" type-name ")" (initializer-list | unary). After sizeof, no unary follows.
const syntax::Expression* Parser::cast_or_literal(Expression::Kind kind) {
  const NestingGuard nesting(*this);
  const Token& bracket = advance();
  const TypeName* type = type_name();
  expect(")");
  if (peek().is("{")) {
    Expression* literal = new_expression(Expression::Kind::compound_literal, bracket);
    literal->type = type;
    literal->initializer = initializer();
    return kind == Expression::Kind::cast ? postfix(literal)
                                          : new_expression(kind, bracket, {postfix(literal)});
  }
  Expression* result = kind == Expression::Kind::cast ? new_expression(kind, bracket, {unary()})
                                                      : new_expression(kind, bracket);
  result->type = type;
  return result;
}

// postfix = primary ("[" expression "]" | "(" arguments? ")" | "." name | "->" name | "++" | "--")*
const syntax::Expression* Parser::postfix(const Expression* operand) {
  while (is_among(peek().text, " [ ( . -> ++ -- ")) {
    const Token& sign = advance();
    if (sign.is("[")) {
      operand = new_expression(Expression::Kind::index, sign, {operand, expression()});
      expect("]");
    } else if (sign.is("(")) {
      operand = call(operand);
    } else if (sign.is(".") || sign.is("->")) {
      operand = new_expression(sign.is(".") ? Expression::Kind::member : Expression::Kind::arrow,
                               expect_name(), {operand});
    } else {
      operand = new_expression(Expression::Kind::postfix, sign, {operand});
    }
  }
  return operand;
}

// arguments = assignment ("," assignment)*
const syntax::Expression* Parser::call(const Expression* callee) {
  std::vector<const Expression*> operands{callee};
  for (bool has_more = !peek().is(")"); has_more; has_more = accept(",")) {
    if (peek().kind != Token::Kind::number_run) {
      operands.push_back(assignment());
      continue;
    }
    // An #include between the brackets has brought it.
    const Token& run = advance();
    if (operands.size() + run.run->size() > limits::arguments) {
      errors_.report(run.location, message::too_many_arguments,
                     {std::to_string(limits::arguments)});
      break;
    }
    for (const int64_t value : *run.run) {
      operands.push_back(plain_number(value, run.location));
    }
  }
  expect(")");
  return new_expression(Expression::Kind::call, callee->token, std::move(operands));
}

} // namespace subpixel::cc
