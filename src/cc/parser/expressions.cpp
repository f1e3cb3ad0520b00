#include <algorithm>
#include <array>

#include "cc/limits.hpp"
#include "cc/parser/messages.hpp"
#include "cc/parser/parser.hpp"

namespace subpixel::cc {
namespace {

using Kind = syntax::Expression::Kind;

// From 1, for the loosest. 0 is for what is not a binary operator.
int precedence_of(const Token& token) {
  constexpr std::array levels{" || ",    " && ",        " | ",     " ^ ",   " & ",
                              " == != ", " < <= > >= ", " << >> ", " + - ", " * / % "};
  for (size_t level = 0; level < levels.size() && token.kind == Token::Kind::symbol; level++) {
    if (is_among(token.text, levels[level])) {
      return static_cast<int>(level) + 1;
    }
  }
  return 0;
}

} // namespace

// A long chain such as a + b + c is read in a loop, but later stages walk down it.
syntax::Expression* Parser::new_expression(Kind kind, Token token,
                                           std::vector<const Expression*> operands) {
  int height = 1;
  for (const Expression* operand : operands) {
    height = std::max(height, operand->height + 1);
  }
  if (height + depth_ > limits::nesting) {
    errors_.report_nesting(token.location);
  }
  return &tree_.expressions.emplace_back(
      Expression{kind, std::move(token), std::move(operands), nullptr, nullptr, height});
}

// expression = assignment ("," assignment)*
const syntax::Expression* Parser::expression() {
  const Expression* left = assignment();
  while (peek().is(",")) {
    const Token& comma = advance();
    left = new_expression(Kind::binary, comma, {left, assignment()});
  }
  return left;
}

// assignment = conditional (("=" | "+=" | "-=" | …) assignment)?
const syntax::Expression* Parser::assignment() {
  const Expression* target = conditional();
  if (!is_among(peek().text, " = += -= *= /= %= <<= >>= &= |= ^= ")) {
    return target;
  }
  const NestingGuard nesting(*this);
  const Token& sign = advance();
  return new_expression(Kind::assignment, sign, {target, assignment()});
}

// conditional = binary ("?" expression ":" conditional)?
const syntax::Expression* Parser::conditional() {
  const NestingGuard nesting(*this);
  const Expression* test = binary(1);
  if (!peek().is("?")) {
    return test;
  }
  const Token& sign = advance();
  const Expression* if_true = expression();
  expect(":");
  return new_expression(Kind::conditional, sign, {test, if_true, conditional()});
}

// binary = unary (operator unary)*, grouped by precedence climbing
const syntax::Expression* Parser::binary(int least_precedence) {
  const Expression* left = unary();
  while (precedence_of(peek()) >= least_precedence) {
    const NestingGuard nesting(*this);
    const Token& sign = advance();
    left = new_expression(Kind::binary, sign, {left, binary(precedence_of(sign) + 1)});
  }
  return left;
}

// unary = ("++" | "--" | "+" | "-" | "!" | "~" | "*" | "&" | "sizeof") unary
//       | "sizeof"? cast-or-literal | postfix
const syntax::Expression* Parser::unary() {
  if (peek().is("(") && starts_type(peek(1))) {
    return cast_or_literal(false);
  }
  if (!is_among(peek().text, " ++ -- + - ! ~ * & sizeof ")) {
    return postfix(primary());
  }
  const NestingGuard nesting(*this);
  const Token& sign = advance();
  if (sign.is("sizeof") && peek().is("(") && starts_type(peek(1))) {
    return cast_or_literal(true);
  }
  return new_expression(sign.is("sizeof") ? Kind::size_of : Kind::prefix, sign, {unary()});
}

// cast-or-literal = "(" type-name ")" (initializer-list | unary). After sizeof, no unary follows.
const syntax::Expression* Parser::cast_or_literal(bool is_size) {
  const NestingGuard nesting(*this);
  const Token& bracket = advance();
  const TypeName* type = type_name();
  expect(")");
  if (peek().is("{")) {
    Expression* literal = new_expression(Kind::compound_literal, bracket);
    literal->type = type;
    literal->initializer = initializer();
    return is_size ? new_expression(Kind::size_of, bracket, {postfix(literal)}) : postfix(literal);
  }
  Expression* result = is_size ? new_expression(Kind::size_of, bracket)
                               : new_expression(Kind::cast, bracket, {unary()});
  result->type = type;
  return result;
}

// postfix = primary ("[" expression "]" | "(" arguments? ")" | "." name | "->" name | "++" | "--")*
const syntax::Expression* Parser::postfix(const Expression* operand) {
  while (is_among(peek().text, " [ ( . -> ++ -- ")) {
    const Token& sign = advance();
    if (sign.is("[")) {
      operand = new_expression(Kind::index, sign, {operand, expression()});
      expect("]");
    } else if (sign.is("(")) {
      std::vector<const Expression*> operands{operand};
      for (bool has_more = !peek().is(")"); has_more; has_more = accept(",")) {
        operands.push_back(assignment());
      }
      expect(")");
      operand = new_expression(Kind::call, operand->token, std::move(operands));
    } else if (sign.is(".") || sign.is("->")) {
      operand = new_expression(sign.is(".") ? Kind::member : Kind::arrow, expect_name(), {operand});
    } else {
      operand = new_expression(Kind::postfix, sign, {operand});
    }
  }
  return operand;
}

// primary = number | character | string+ | name | "(" expression ")"
const syntax::Expression* Parser::primary() {
  const Token& first = peek();
  if (first.kind == Token::Kind::number || first.kind == Token::Kind::character) {
    return new_expression(Kind::literal, advance());
  }
  if (first.kind == Token::Kind::string) {
    std::vector<const Expression*> pieces;
    while (peek().kind == Token::Kind::string) {
      pieces.push_back(new_expression(Kind::literal, advance()));
    }
    return new_expression(Kind::strings, first, std::move(pieces));
  }
  if (accept("(")) {
    if (peek().is("{")) {
      report_error(message::unsupported_statement_expression);
    }
    const Expression* inside = is_at_end() ? primary() : expression();
    expect(")");
    inside->is_parenthesized = true;
    return inside;
  }
  const bool is_quote_next = peek(1).text.starts_with('"') || peek(1).text.starts_with('\'');
  if (is_quote_next && is_among(first.text, " L u U u8 ")) {
    errors_.report(first.location, message::unsupported, {first.text + "\"…\""});
  } else if (!is_plain_name(first) || is_typedef_name(first)) {
    report_error(message::expected_value);
  }
  return new_expression(Kind::name, advance());
}

} // namespace subpixel::cc
