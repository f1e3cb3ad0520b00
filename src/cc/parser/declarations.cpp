// Declarators, initialisers and function definitions.
#include "cc/limits.hpp"
#include "cc/parser/messages.hpp"
#include "cc/parser/parser.hpp"

namespace subpixel::cc {

using syntax::Declaration;
using syntax::Storage;

// declarator = ("*" qualifier*)* (name | "(" declarator ")")?
//              ("[" assignment? "]" | "(" parameters ")")*
Declaration Parser::declarator(const TypeName* base) {
  Declaration declared{.name = {.location = peek().location}, .type = base};
  std::vector<TypeName*> outward;
  derivations(declared.name, outward);
  if (outward.size() > limits::nesting) {
    errors_.report_nesting(declared.name.location);
  }
  for (; !outward.empty(); outward.pop_back()) {
    outward.back()->inner = declared.type;
    declared.type = outward.back();
  }
  return declared;
}

// Lists what the name is, as one reads it aloud: an array, of pointers, to functions, returning…
void Parser::derivations(Token& name, std::vector<TypeName*>& outward) {
  const NestingGuard nesting(*this);
  const auto derive = [this](TypeName::Kind kind) {
    return &tree_.types.emplace_back(
        TypeName{.kind = kind, .name = {.location = advance().location}});
  };
  if (peek().is("*")) {
    TypeName* pointer = derive(TypeName::Kind::pointer);
    while (accept_qualifier(*pointer)) {
    }
    derivations(name, outward);
    outward.push_back(pointer);
    return;
  }

  if (peek().is("&")) {
    report_error(message::unsupported_reference);
  } else if (is_plain_name(peek())) {
    name = advance();
  } else if (peek().is("(") && !starts_type(peek(1)) && !peek(1).is(")")) {
    advance();
    derivations(name, outward);
    expect(")");
  }
  while (peek().is("[") || peek().is("(")) {
    const bool is_array = peek().is("[");
    TypeName* derived = derive(is_array ? TypeName::Kind::array : TypeName::Kind::function);
    if (!is_array) {
      parameters(*derived);
    } else if (!peek().is("]")) {
      derived->length = assignment();
    }
    expect(is_array ? "]" : ")");
    outward.push_back(derived);
  }
  while (peek().is("__attribute__")) {
    skip_attribute(is_declaring_variable_);
  }
}

// parameters = "void"? | specifiers declarator ("," specifiers declarator)* ("," "...")?
void Parser::parameters(TypeName& function) {
  function.has_list = !peek().is(")");
  if (!function.has_list || (peek(1).is(")") && accept("void"))) {
    return;
  }
  do {
    function.is_variadic = accept("...");
    if (!function.is_variadic) {
      Storage ignored = Storage::none;
      function.list.push_back(declarator(specifiers(ignored)));
    }
  } while (!function.is_variadic && accept(","));
}

// declarations = specifiers (init-declarator ("," init-declarator)*)? ";"
//              | specifiers declarator block
// init-declarator = declarator ("=" initializer)?
const syntax::Statement* Parser::declarations(bool is_at_file_scope) {
  Statement* statement = new_statement(Statement::Kind::declarations);
  Storage storage = Storage::none;
  const TypeName* base = specifiers(storage);
  if (accept(";")) {
    statement->declarations.push_back(
        {.name = {.location = statement->token.location}, .type = base});
    return statement;
  }
  do {
    is_declaring_variable_ = storage != Storage::is_typedef;
    Declaration declared = declarator(base);
    is_declaring_variable_ = false;
    if (declared.name.text.empty()) {
      report_error(message::expected_name);
    }
    declared.storage = storage;
    scopes_.back()[declared.name.text] = storage == Storage::is_typedef;
    if (peek().is("{") && declared.type->kind == TypeName::Kind::function) {
      if (!is_at_file_scope) {
        errors_.report(declared.name.location, message::nested_function);
      }
      declared.body = function_body(*declared.type);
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

// assertion = "_Static_assert" "(" conditional ("," string)? ")" ";"
const syntax::Statement* Parser::assertion() {
  Statement* statement = new_statement(Statement::Kind::assertion);
  advance();
  expect("(");
  statement->value = conditional();
  if (accept(",")) {
    primary();
  }
  expect(")");
  expect(";");
  return statement;
}

const syntax::Statement* Parser::function_body(const TypeName& function) {
  scopes_.emplace_back();
  for (const Declaration& parameter : function.list) {
    scopes_.back()[parameter.name.text] = false;
  }
  const Statement* body = block();
  scopes_.pop_back();
  return body;
}

// initializer = assignment | "{" (item ("," item)* ","?)? "}"
// item = (("." name | "[" conditional "]")+ "=")? initializer
syntax::Initializer* Parser::initializer() {
  syntax::Initializer& result = tree_.initializers.emplace_back();
  result.location = peek().location;
  if (!accept("{")) {
    result.value = assignment();
    return &result;
  }
  const NestingGuard nesting(*this);
  while (is_inside_braces(result.location)) {
    std::vector<syntax::Initializer::Designator> designators;
    while (peek().is(".") || peek().is("[")) {
      if (advance().is(".")) {
        designators.push_back({.member = expect_name()});
      } else {
        designators.push_back({.index = conditional()});
        expect("]");
      }
    }
    if (!designators.empty()) {
      expect("=");
    }
    syntax::Initializer* item = initializer();
    item->designators = std::move(designators);
    result.items.push_back(item);
    if (!peek().is("}")) {
      expect(peek().is(";") ? "}" : ",");
    }
  }
  return &result;
}

} // namespace subpixel::cc
