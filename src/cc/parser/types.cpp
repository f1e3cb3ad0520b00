// The words of a type: what comes before the names in a declaration.
#include <algorithm>
#include <optional>

#include "cc/parser/messages.hpp"
#include "cc/parser/parser.hpp"

namespace subpixel::cc {
namespace {

using syntax::Storage;
using syntax::TypeName;

// `words` is sorted, with a space after each.
std::optional<Scalar> scalar_named(const std::string& words) {
  constexpr std::pair<Scalar, std::string_view> names[] = {
      {Scalar::boolean, "|_Bool |"},
      {Scalar::i8, "|char signed |"},
      {Scalar::u8, "|char |char unsigned |"},
      {Scalar::i16, "|short |int short |short signed |int short signed |"},
      {Scalar::u16, "|short unsigned |int short unsigned |"},
      {Scalar::i32, "|int |signed |int signed |long |int long |long signed |int long signed |"},
      {Scalar::u32, "|unsigned |int unsigned |long unsigned |int long unsigned |"},
      {Scalar::i64, "|long long |int long long |long long signed |int long long signed |"},
      {Scalar::u64, "|long long unsigned |int long long unsigned |"},
      {Scalar::f32, "|float |"},
      {Scalar::f64, "|double |double long |"},
  };
  for (const auto& [scalar, spellings] : names) {
    if (spellings.find('|' + words + '|') != std::string_view::npos) {
      return scalar;
    }
  }
  return std::nullopt;
}

// Returns whether the words so far make a type. Every part of a valid list of them does.
bool add_basic_word(TypeName& type, std::vector<std::string>& words, const std::string& word) {
  words.insert(std::ranges::upper_bound(words, word), word);
  std::string joined;
  for (const std::string& each : words) {
    joined += each + ' ';
  }
  const std::optional<Scalar> scalar = scalar_named(joined);
  type.kind = scalar ? TypeName::Kind::number : TypeName::Kind::void_type;
  type.scalar = scalar.value_or(Scalar::i32);
  type.is_long = std::ranges::count(words, "long") == 1;
  type.is_plain_char = joined == "char ";
  return scalar || joined == "void ";
}

Storage storage_named(const Token& word) {
  if (word.is("typedef")) {
    return Storage::is_typedef;
  }
  return word.is("static") ? Storage::is_static : Storage::is_extern;
}

} // namespace

bool Parser::starts_type(const Token& token) const {
  return token.keyword == Keyword::none ? is_typedef_name(token) : token.keyword != Keyword::other;
}

// specifiers = (storage-class | qualifier | "inline" | "_Alignas" "(" (type-name | conditional) ")"
//               | type-word)*
Parser::Specifiers Parser::specifiers() {
  const NestingGuard nesting(*this);
  const size_t start = next_;
  TypeName& type = tree_.types.emplace_back();
  type.name.location = peek().location;
  Declaration shared{.type = &type};
  std::vector<std::string> basic_words;
  bool has_type = false;
  while (!(has_type && is_plain_name(peek())) && starts_type(peek())) {
    const Token& word = peek();
    if (word.is("_Atomic") && peek(1).is("(") && !has_type) {
      type_of(type);
      has_type = true;
    } else if (accept_qualifier(type, shared.attributes)) {
      continue;
    } else if (type.has_list && starts_next_declaration()) {
      errors_.report(after_previous(), message::missing_semicolon_after_type);
    } else if (accept("_Alignas")) {
      const Expression* alignment =
          starts_type(peek(1)) ? cast_or_literal(Expression::Kind::align_of) : parenthesized();
      shared.attributes.push_back({{Token::Kind::name, "aligned", word.location}, alignment});
      if (shared.attributes.size() > limits::nesting) {
        errors_.report_nesting(word.location);
      }
    } else if (word.keyword == Keyword::specifier) {
      shared.is_inline = advance().is("inline") || shared.is_inline;
    } else if (word.keyword == Keyword::storage && shared.storage == Storage::none) {
      shared.storage = storage_named(advance());
    } else {
      type_word(type, basic_words, has_type);
      has_type = true;
    }
  }
  if (!has_type) {
    take_for_int(next_ > start);
  }
  return {std::move(shared), has_type ? type_spelling(start, {}) : "int"};
}

// After the } of a struct, a union or an enum. Only a word such as static may come before the name.
bool Parser::starts_next_declaration() const {
  const bool has_name_next =
      is_plain_name(peek(1)) && !is_typedef_name(peek(1)) && peek().keyword != Keyword::tag;
  return peek().keyword == Keyword::basic_type || (peek().starts_line && !has_name_next);
}

// type-word = basic-type | typedef-name | tagged-type | type-of | "__auto_type"
void Parser::type_word(TypeName& type, std::vector<std::string>& basic_words, bool has_type) {
  const Token& word = peek();
  if (word.keyword == Keyword::basic_type && (!has_type || !basic_words.empty()) &&
      add_basic_word(type, basic_words, word.text)) {
    advance();
  } else if (is_plain_name(word)) {
    type.kind = TypeName::Kind::typedef_name;
    type.name = advance();
  } else if (word.keyword != Keyword::tag || has_type) {
    report_error(message::bad_type_words);
  } else if (word.is("typeof")) {
    type_of(type);
  } else if (accept("__auto_type")) {
    type.kind = TypeName::Kind::inferred;
  } else if (accept("__builtin_va_list")) {
    type.kind = TypeName::Kind::pointer;
    type.inner = &tree_.types.emplace_back(TypeName{.scalar = Scalar::u8, .is_plain_char = true});
  } else {
    tagged_type(type);
  }
}

// Old C lets a declaration go without a type. Two names in a row are a type that is not known.
void Parser::take_for_int(bool has_words) {
  const bool is_name = is_plain_name(peek());
  const bool is_at_item = depth_ == 2 && scopes_.size() == 1;
  const bool has_second_word = (peek(1).is_name() && !peek(1).is("asm")) || peek(1).is("*");
  if (is_name && (has_second_word || peek(1).is("&") || !(has_words || is_at_item))) {
    report_unknown_type();
  } else if (!is_name && (!(has_words || is_at_item) || peek().is_name())) {
    report_error(message::expected_type);
  } else if (!peek().is(";")) {
    errors_.warn(peek().location, message::implicit_int);
  }
}

// qualifier = "const" | "volatile" | "restrict" | "_Atomic" | attributes
bool Parser::accept_qualifier(TypeName& type, syntax::Attributes& attributes) {
  if (peek().keyword != Keyword::qualifier) {
    return false;
  }
  if (peek().is("__attribute__")) {
    accept_attributes(attributes);
    return true;
  }
  const Token& word = advance();
  type.is_const = type.is_const || word.is("const");
  type.is_volatile = type.is_volatile || word.is("volatile") || word.is("_Atomic");
  return true;
}

// type-of = ("typeof" | "_Atomic") "(" (type-name | expression) ")"
void Parser::type_of(TypeName& type) {
  type.kind = TypeName::Kind::type_of;
  advance();
  expect("(");
  if (starts_type(peek())) {
    type.inner = type_name();
  } else {
    type.operand = expression();
  }
  expect(")");
}

// type-name = specifiers declarator, where the declarator has no name
const TypeName* Parser::type_name() {
  const Declaration declared = declarator(specifiers());
  if (!declared.name.text.empty()) {
    errors_.report(declared.name.location, message::expected_symbol, {")", declared.name.text});
  }
  return declared.type;
}

} // namespace subpixel::cc
