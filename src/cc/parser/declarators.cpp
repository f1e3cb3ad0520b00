// What follows a declaration's type: a name, with its stars, brackets and parameters.
#include <algorithm>

#include "cc/parser/messages.hpp"
#include "cc/parser/parser.hpp"

namespace subpixel::cc {

// declarator = ("*" qualifier*)* (name | "(" declarator ")")?
//              ("[" array-length "]" | "(" parameters ")")* ("asm" "(" strings ")")? attributes
syntax::Declaration Parser::declarator(const Specifiers& base) {
  Declaration declared = base.shared;
  declared.name.location = peek().location;
  std::vector<TypeName*> outward;
  derivations(declared, outward);
  if (outward.size() > limits::nesting) {
    errors_.report_nesting(declared.name.location);
  }
  for (; !outward.empty(); outward.pop_back()) {
    outward.back()->inner = declared.type;
    declared.type = outward.back();
  }
  if (peek().is("asm") && peek(1).is("(")) {
    const Token& word = advance();
    declared.attributes.push_back({word, parenthesized()});
  }
  accept_attributes(declared.attributes);
  return declared;
}

// Lists what the name is, as one reads it aloud: an array, of pointers, to functions, returning…
void Parser::derivations(Declaration& declared, std::vector<TypeName*>& outward) {
  const NestingGuard nesting(*this);
  const auto derive = [this](TypeName::Kind kind) {
    return &tree_.types.emplace_back(
        TypeName{.kind = kind, .name = {.location = advance().location}});
  };
  accept_attributes(declared.attributes);
  if (peek().is("*")) {
    TypeName* pointer = derive(TypeName::Kind::pointer);
    while (accept_qualifier(*pointer, declared.attributes)) {
    }
    derivations(declared, outward);
    outward.push_back(pointer);
    return;
  }

  if (peek().is("&")) {
    report_error(message::unsupported_reference);
  } else if (is_plain_name(peek())) {
    declared.name = advance();
  } else if (peek().is("(") && !peek(1).is(")") &&
             (!starts_type(peek(1)) || peek(1).is("__attribute__"))) {
    advance();
    derivations(declared, outward);
    accept_attributes(declared.attributes);
    expect(")");
  }
  while (peek().is("[") || peek().is("(")) {
    const bool is_array = peek().is("[");
    TypeName* derived = derive(is_array ? TypeName::Kind::array : TypeName::Kind::function);
    if (is_array) {
      array_length(*derived);
    } else {
      parameters(*derived);
    }
    expect(is_array ? "]" : ")");
    outward.push_back(derived);
  }
}

// array-length = ("static" | qualifier)* (assignment | "*")?
void Parser::array_length(TypeName& array) {
  // These are for a parameter, and promise things to an optimiser.
  while (peek().is("static") || peek().keyword == Keyword::qualifier) {
    advance();
  }
  if (peek().is("*") && peek(1).is("]")) {
    array.operand = new_expression(Expression::Kind::name, advance());
  } else if (!peek().is("]")) {
    array.operand = assignment();
  }
}

// parameters = "void"? | name ("," name)*
//            | specifiers declarator ("," specifiers declarator)* ("," "...")?
void Parser::parameters(TypeName& function) {
  if (starts_name_list()) {
    const TypeName* integer = &tree_.types.emplace_back();
    do {
      function.list.push_back({.name = advance(), .type = integer});
    } while (accept(","));
    return;
  }
  function.has_list = !peek().is(")");
  if (!function.has_list || (peek(1).is(")") && accept("void"))) {
    return;
  }
  // A parameter may hide a typedef from those after it.
  scopes_.emplace_back();
  do {
    function.is_variadic = accept("...");
    if (!function.is_variadic) {
      const Specifiers base = specifiers();
      const size_t start = next_;
      Declaration& parameter = function.list.emplace_back(declarator(base));
      parameter.spelling = joined(base.spelling, type_spelling(start, parameter.name));
      if (is_typedef_name(parameter.name)) {
        scopes_.back().names[parameter.name.text] = false;
      }
    }
  } while (!function.is_variadic && accept(","));
  close_scope();
}

bool Parser::starts_name_list() const {
  for (size_t ahead = 0; is_plain_name(peek(ahead)) && !is_typedef_name(peek(ahead)); ahead += 2) {
    if (!peek(ahead + 1).is(",")) {
      return peek(ahead + 1).is(")");
    }
  }
  return false;
}

// old-style-parameters = (specifiers declarator ("," declarator)* ";")*
// They stand between a function's brackets and its body. Any that is left out is an int.
void Parser::old_style_parameters(TypeName& function) {
  std::map<std::string, Declaration*> by_name;
  for (Declaration& parameter : function.list) {
    by_name[parameter.name.text] = &parameter;
    parameter.spelling = "int";
  }
  while (starts_type(peek())) {
    const Specifiers base = specifiers();
    do {
      const size_t start = next_;
      Declaration declared = declarator(base);
      declared.spelling = joined(base.spelling, type_spelling(start, declared.name));
      if (const auto found = by_name.find(declared.name.text); found != by_name.end()) {
        *found->second = std::move(declared);
      } else {
        errors_.report(declared.name.location, message::not_a_parameter, {declared.name.text});
      }
    } while (accept(","));
    expect(";");
  }
}

} // namespace subpixel::cc
