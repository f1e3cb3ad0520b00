// Structs, unions and enums.
#include "cc/parser/messages.hpp"
#include "cc/parser/parser.hpp"

namespace subpixel::cc {

// tagged-type = ("struct" | "union") attributes name? ("{" members "}" attributes)?
//             | "enum" attributes name? ("{" enumerators "}" attributes)?
void Parser::tagged_type(TypeName& type) {
  const Token& word = advance();
  type.kind = word.is("enum") ? TypeName::Kind::enumeration : TypeName::Kind::record;
  type.is_union = word.is("union");
  accept_attributes(type.attributes);
  if (!peek().is("{")) {
    type.name = expect_name();
  }
  type.has_list = peek().is("{");
  if (!type.has_list) {
    return;
  }
  note_definition(type.name, Definition::Kind::type, word.text);
  if (type.kind == TypeName::Kind::record) {
    members(type);
    // GCC lays it out at its }.
    type.packing = tokens_[next_ - 1].packing;
  } else {
    enumerators(type);
  }
  accept_attributes(type.attributes);
}

// members = (specifiers (member ("," member)*)? ";" | assertion | ";")*
// member = declarator (":" conditional attributes)?
void Parser::members(TypeName& type) {
  const std::string owner = joined(type.is_union ? "union" : "struct", type.name.text);
  const SourceLocation opening = advance().location;
  while (is_inside_braces(opening)) {
    if (accept(";")) {
      continue;
    }
    if (peek().is("_Static_assert")) {
      type.list.push_back({.body = assertion()});
      continue;
    }
    const Token& first = peek();
    const Specifiers base = specifiers();
    if (base.shared.storage != syntax::Storage::none) {
      errors_.report(first.location, message::bad_type_words, {first.text});
    }
    do {
      const size_t start = next_;
      Declaration member = declarator(base);
      if (accept(":")) {
        member.bit_width = conditional();
        accept_attributes(member.attributes);
      }
      note_definition(member.name, Definition::Kind::member,
                      joined(base.spelling, type_spelling(start, member.name)) + " in " + owner);
      type.list.push_back(std::move(member));
    } while (accept(","));
    if (peek().is("}")) {
      errors_.warn(after_previous(), message::expected_symbol, {";", "}"});
    } else {
      expect(";");
    }
  }
}

// enumerators = enumerator ("," enumerator)* ","?
// enumerator = name attributes ("=" conditional)?
void Parser::enumerators(TypeName& type) {
  advance();
  do {
    Declaration enumerator{expect_name()};
    scopes_.back().names[enumerator.name.text] = false;
    note_definition(enumerator.name, Definition::Kind::constant, joined("enum", type.name.text));
    skip_attributes();
    if (accept("=")) {
      const Expression* value = conditional();
      enumerator.initializer = &tree_.initializers.emplace_back(
          syntax::Initializer{.location = enumerator.name.location, .value = value});
    }
    type.list.push_back(std::move(enumerator));
  } while (accept(",") && !peek().is("}"));
  expect("}");
}

} // namespace subpixel::cc
