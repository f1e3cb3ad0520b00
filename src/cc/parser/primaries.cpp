// The smallest expressions, and the built-in functions that take a type.
#include "cc/parser/messages.hpp"
#include "cc/parser/parser.hpp"

namespace subpixel::cc {

// primary = number | character | strings | name | "(" expression ")" | "(" block ")"
//         | generic-selection | builtin-with-type
const syntax::Expression* Parser::primary() {
  const Token& first = peek();
  if (first.kind == Token::Kind::number || first.kind == Token::Kind::character) {
    return new_expression(Expression::Kind::literal, advance());
  }
  if (first.kind == Token::Kind::string) {
    return strings();
  }
  if (first.is("(") && peek(1).is("{")) {
    Expression* result = new_expression(Expression::Kind::statements, advance());
    result->body = block();
    expect(")");
    return result;
  }
  if (accept("(")) {
    const Expression* inside = is_at_end() ? primary() : expression();
    expect(")");
    inside->is_parenthesized = true;
    return inside;
  }
  if (first.is("_Generic")) {
    return generic_selection();
  }
  if (first.is("__builtin_va_arg") || first.is("__builtin_types_compatible_p") ||
      first.is("__builtin_offsetof")) {
    return builtin_with_type();
  }
  if (!is_plain_name(first) || is_typedef_name(first)) {
    report_error(message::expected_value);
  }
  return new_expression(Expression::Kind::name, advance());
}

// strings = string+
const syntax::Expression* Parser::strings() {
  const Token& first = peek();
  if (first.kind != Token::Kind::string) {
    expect("\"");
  }
  std::vector<const Expression*> pieces;
  while (peek().kind == Token::Kind::string) {
    pieces.push_back(new_expression(Expression::Kind::literal, advance()));
  }
  return new_expression(Expression::Kind::strings, first, std::move(pieces));
}

const syntax::Expression* Parser::plain_number(int64_t value, SourceLocation location) {
  const std::string digits = std::to_string(value < 0 ? -value : value);
  const Expression* number =
      new_expression(Expression::Kind::literal,
                     {Token::Kind::number, value > INT32_MAX ? digits + "U" : digits, location});
  return value >= 0 ? number
                    : new_expression(Expression::Kind::prefix, {Token::Kind::symbol, "-", location},
                                     {number});
}

// generic-selection = "_Generic" "(" assignment ("," (type-name | "default") ":" assignment)+ ")"
const syntax::Expression* Parser::generic_selection() {
  const Token& word = advance();
  expect("(");
  std::vector<const Expression*> operands{assignment()};
  std::vector<const TypeName*> types;
  while (accept(",")) {
    types.push_back(accept("default") ? nullptr : type_name());
    expect(":");
    operands.push_back(assignment());
  }
  expect(")");
  Expression* result = new_expression(Expression::Kind::generic, word, std::move(operands));
  result->types = std::move(types);
  return result;
}

// builtin-with-type = "__builtin_va_arg" "(" assignment "," type-name ")"
//                   | "__builtin_types_compatible_p" "(" type-name "," type-name ")"
//                   | "__builtin_offsetof" "(" offset-of ")"
const syntax::Expression* Parser::builtin_with_type() {
  const Token& word = advance();
  expect("(");
  Expression* result = nullptr;
  if (word.is("__builtin_offsetof")) {
    result = new_expression(Expression::Kind::cast, word, {offset_of()});
    result->type = &tree_.types.emplace_back(TypeName{.scalar = Scalar::u32});
  } else if (word.is("__builtin_va_arg")) {
    result = new_expression(Expression::Kind::next_argument, word, {assignment()});
    expect(",");
    result->type = type_name();
  } else {
    result = new_expression(Expression::Kind::same_types, word);
    result->types.push_back(type_name());
    expect(",");
    result->types.push_back(type_name());
  }
  expect(")");
  return result;
}

// offset-of = type-name "," name ("." name | "[" expression "]")*
// It is read as &((type*)0)->member.
const syntax::Expression* Parser::offset_of() {
  const SourceLocation location = peek().location;
  const TypeName* record = type_name();
  expect(",");
  Expression* null =
      new_expression(Expression::Kind::cast, {.location = location}, {plain_number(0, location)});
  null->type = &tree_.types.emplace_back(
      TypeName{.kind = TypeName::Kind::pointer, .name = {.location = location}, .inner = record});
  const Expression* member =
      postfix(new_expression(Expression::Kind::arrow, expect_name(), {null}));
  return new_expression(Expression::Kind::prefix, {Token::Kind::symbol, "&", location}, {member});
}

} // namespace subpixel::cc
