// Numbers, characters, strings and compound literals.
#include "cc/lexer/literals.hpp"
#include "cc/checker/checker.hpp"

namespace subpixel::cc {

Expression* Checker::literal(const Token& token) {
  const Literal read = token.kind == Token::Kind::number ? number_value(token, errors_)
                                                         : character_value(token, errors_);
  Expression* node = make_constant(read.type, read.value, token.location);
  node->type = types_.number(read.type, read.is_long);
  return node;
}

Expression* Checker::string(const syntax::Expression& parsed) {
  Tokens pieces;
  for (const syntax::Expression* piece : parsed.operands) {
    pieces.push_back(piece->token);
  }
  StringLiteral text = string_value(pieces, errors_);
  return string_constant(std::move(text.bytes), parsed.token.location, text.element);
}

Expression* Checker::string_constant(std::string bytes, SourceLocation location, Scalar element) {
  const int size = size_of(element);
  bytes.append(static_cast<size_t>(size), '\0');
  const Type* type = checked_array(size == 1 ? types_.plain_char() : types_.number(element),
                                   std::ssize(bytes) / size, location);
  Variable& variable = new_variable("", type, location);
  variable.is_static = variable.is_string = true;
  variable.bytes = std::move(bytes);
  return variable_node(variable, location);
}

Expression* Checker::compound_literal(const syntax::Expression& parsed) {
  const SourceLocation location = parsed.token.location;
  Variable& variable = new_variable("", type_of(*parsed.type), location);
  variable.is_static = open_ == nullptr || needs_constant_;
  variable.is_address_taken = true;
  initialize(variable, *parsed.initializer);
  Expression* node = variable_node(variable, location);
  node->kind = variable.is_static ? Expression::Kind::variable : Expression::Kind::compound_literal;
  return node;
}

} // namespace subpixel::cc
