// Declarations, initialisers and function definitions.
#include "cc/parser/messages.hpp"
#include "cc/parser/parser.hpp"

namespace subpixel::cc {

// declarations = specifiers (init-declarator ("," init-declarator)*)? ";"
//              | specifiers declarator function-body
// init-declarator = declarator ("=" initializer)?
const syntax::Statement* Parser::declarations() {
  const NestingGuard nesting(*this);
  Statement* statement = new_statement(Statement::Kind::declarations);
  const size_t first_definition = definitions_.size();
  const Specifiers base = specifiers();
  if (peek().is(";")) {
    if (base.shared.storage == syntax::Storage::is_typedef) {
      errors_.warn(peek().location, message::typedef_without_name);
    }
    advance();
    statement->declarations.push_back(
        {.name = {.location = statement->token.location}, .type = base.shared.type});
    return statement;
  }
  do {
    const size_t start = next_;
    Declaration declared = declarator(base);
    if (declared.name.text.empty()) {
      report_error(message::expected_name);
    }
    if (declared.storage == syntax::Storage::is_typedef && declared.type == base.shared.type &&
        statement->declarations.empty()) {
      rename_owner(first_definition, declared);
    }
    declare_name(declared, joined(base.spelling, type_spelling(start, declared.name)));
    if (starts_body(declared)) {
      declared.body = function_body(declared);
      statement->declarations.push_back(std::move(declared));
      return statement;
    }
    if (accept("=")) {
      declared.initializer = initializer();
    }
    statement->declarations.push_back(std::move(declared));
  } while (accept(","));
  expect(";");
  return statement;
}

bool Parser::starts_body(const Declaration& declared) const {
  const TypeName& type = *declared.type;
  const bool has_names_alone = !type.has_list && !type.list.empty();
  return type.kind == TypeName::Kind::function &&
         (peek().is("{") || (has_names_alone && starts_type(peek())));
}

// function-body = old-style-parameters block
const syntax::Statement* Parser::function_body(const Declaration& declared) {
  // The declarator has only just made it.
  auto& function = const_cast<TypeName&>(*declared.type);
  if (scopes_.size() > 1 && !nested_function_) {
    nested_function_ = declared.name.location;
  }
  if (!function.has_list && !function.list.empty()) {
    errors_.warn(declared.name.location, message::old_style_definition, {declared.name.text});
    old_style_parameters(function);
  }
  scopes_.emplace_back();
  for (const Declaration& parameter : function.list) {
    declare_name(parameter, parameter.spelling);
  }
  const Statement* body = block();
  close_scope();
  return body;
}

// assertion = "_Static_assert" "(" conditional ("," strings)? ")" ";"
const syntax::Statement* Parser::assertion() {
  Statement* statement = new_statement(Statement::Kind::assertion);
  advance();
  expect("(");
  statement->value = conditional();
  statement->step = accept(",") ? strings() : nullptr;
  expect(")");
  expect(";");
  return statement;
}

// initializer = assignment | "{" (item ("," item)* ","?)? "}"
// item = designators initializer | number-run
syntax::Initializer* Parser::initializer() {
  syntax::Initializer& result = tree_.initializers.emplace_back();
  result.location = peek().location;
  if (!accept("{")) {
    result.value = assignment();
    return &result;
  }
  const NestingGuard nesting(*this);
  while (is_inside_braces(result.location)) {
    if (peek().kind == Token::Kind::number_run) {
      const Token& run = advance();
      result.items.push_back(&tree_.initializers.emplace_back(
          syntax::Initializer{.location = run.location, .run = run.run}));
    } else {
      std::vector<syntax::Initializer::Designator> path = designators();
      syntax::Initializer* item = initializer();
      item->designators = std::move(path);
      result.items.push_back(item);
    }
    if (!peek().is("}")) {
      expect(peek().is(";") ? "}" : ",");
    }
  }
  return &result;
}

// designators = (("." name | "[" conditional ("..." conditional)? "]")+ "=" | name ":")?
std::vector<syntax::Initializer::Designator> Parser::designators() {
  std::vector<syntax::Initializer::Designator> path;
  if (is_plain_name(peek()) && peek(1).is(":")) {
    errors_.warn(peek().location, message::old_style_designator, {peek().text});
    path.push_back({.member = advance()});
    advance();
    return path;
  }
  while (peek().is(".") || peek().is("[")) {
    if (advance().is(".")) {
      path.push_back({.member = expect_name()});
    } else {
      path.push_back({.index = conditional(), .last = accept("...") ? conditional() : nullptr});
      expect("]");
    }
  }
  // GCC's old form of [index] = value has no =.
  const bool may_lack_sign = path.size() == 1 && path[0].index != nullptr;
  if (!path.empty() && (!may_lack_sign || peek().is("="))) {
    expect("=");
  }
  return path;
}

} // namespace subpixel::cc
