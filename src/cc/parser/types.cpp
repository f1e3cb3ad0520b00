// The words of a type: what comes before the names in a declaration.
#include <algorithm>
#include <optional>
#include <ranges>

#include "cc/parser/messages.hpp"
#include "cc/parser/parser.hpp"

namespace subpixel::cc {
namespace {

using syntax::Storage;
using syntax::TypeName;

constexpr std::string_view basic_words =
    " void _Bool char short int long signed unsigned float double ";
constexpr std::string_view tag_words = " struct union enum ";
constexpr std::string_view storage_words = " typedef static extern ";
constexpr std::string_view qualifier_words = " const volatile ";
// Nothing here is optimised.
constexpr std::string_view idle_words = " auto register inline restrict _Noreturn ";
// They only steer an optimiser or a linker.
constexpr std::string_view harmless_attributes =
    " unused used noinline always_inline noreturn section long_call target fallthrough hot cold ";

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
  return scalar || joined == "void ";
}

Storage storage_named(const Token& word) {
  if (word.is("typedef")) {
    return Storage::is_typedef;
  }
  return word.is("static") ? Storage::is_static : Storage::is_extern;
}

} // namespace

bool Parser::is_typedef_name(const Token& token) const {
  for (const auto& scope : std::views::reverse(scopes_)) {
    if (const auto found = scope.find(token.text); found != scope.end()) {
      return found->second;
    }
  }
  return false;
}

bool Parser::starts_type(const Token& token) const {
  const std::string& word = token.text;
  return token.is_name() &&
         (is_among(word, basic_words) || is_among(word, tag_words) ||
          is_among(word, storage_words) || is_among(word, idle_words) ||
          is_among(word, qualifier_words) || token.is("__attribute__") || is_typedef_name(token));
}

// specifiers = (storage-class | qualifier | basic-type | typedef-name | tagged-type)+
const TypeName* Parser::specifiers(Storage& storage) {
  const NestingGuard nesting(*this);
  TypeName& type = tree_.types.emplace_back();
  type.name.location = peek().location;
  std::vector<std::string> words;
  bool has_type = false;
  while (starts_type(peek()) && !(has_type && is_plain_name(peek()))) {
    if (accept_qualifier(type)) {
      continue;
    }
    const Token& word = peek();
    const bool is_basic = is_among(word.text, basic_words);
    if (type.has_list && (is_basic || word.starts_line)) {
      errors_.report(after_previous(), message::missing_semicolon_after_type);
    } else if (is_among(word.text, storage_words) && storage == Storage::none) {
      storage = storage_named(advance());
      continue;
    } else if (is_basic && (!has_type || !words.empty()) &&
               add_basic_word(type, words, word.text)) {
      advance();
    } else if (is_among(word.text, tag_words) && !has_type) {
      tagged_type(type);
    } else if (is_plain_name(word)) {
      type.kind = TypeName::Kind::typedef_name;
      type.name = advance();
    } else {
      report_error(message::bad_type_words);
    }
    has_type = true;
  }
  if (!has_type) {
    if (is_plain_name(peek())) {
      report_unknown_type();
    } else {
      report_error(message::expected_type);
    }
  }
  return &type;
}

bool Parser::accept_qualifier(TypeName& type) {
  if (peek().is("__attribute__")) {
    skip_attribute();
    return true;
  }
  const Token& word = peek();
  type.is_const = type.is_const || word.is("const");
  type.is_volatile = type.is_volatile || word.is("volatile");
  return (is_among(word.text, qualifier_words) || is_among(word.text, idle_words)) &&
         accept(word.text);
}

void Parser::skip_attribute(bool is_on_variable) {
  advance();
  expect("(");
  expect("(");
  do {
    // Every variable is on a word already.
    const bool is_aligned =
        is_on_variable && peek().is("aligned") && is_among(peek(2).text, " 1 2 4 ");
    if (!is_aligned && !is_among(peek().text, harmless_attributes)) {
      report_error(message::unsupported);
    }
    advance();
    if (accept("(")) {
      assignment();
      expect(")");
    }
  } while (accept(","));
  expect(")");
  expect(")");
}

// tagged-type = ("struct" | "union") name? ("{" members "}")? | "enum" name? ("{" enumerators "}")?
void Parser::tagged_type(TypeName& type) {
  const Token& word = advance();
  type.kind = word.is("enum") ? TypeName::Kind::enumeration : TypeName::Kind::record;
  type.is_union = word.is("union");
  if (peek().is("__attribute__")) {
    skip_attribute();
  }
  if (!peek().is("{")) {
    type.name = expect_name();
  }
  type.has_list = peek().is("{");
  if (type.has_list && type.kind == TypeName::Kind::record) {
    members(type);
  } else if (type.has_list) {
    enumerators(type);
  }
}

// members = (specifiers (declarator ("," declarator)*)? ";")*
void Parser::members(TypeName& type) {
  const SourceLocation opening = advance().location;
  while (is_inside_braces(opening)) {
    Storage storage = Storage::none;
    const Token& first = peek();
    const TypeName* base = specifiers(storage);
    if (storage != Storage::none) {
      errors_.report(first.location, message::bad_type_words, {first.text});
    }
    do {
      type.list.push_back(declarator(base));
      if (peek().is(":")) {
        report_error(message::unsupported_bit_field);
      }
    } while (accept(","));
    expect(";");
  }
}

// enumerators = name ("=" conditional)? ("," name ("=" conditional)?)* ","?
void Parser::enumerators(TypeName& type) {
  advance();
  do {
    syntax::Declaration enumerator{expect_name()};
    scopes_.back()[enumerator.name.text] = false;
    if (accept("=")) {
      enumerator.initializer = &tree_.initializers.emplace_back(
          syntax::Initializer{.location = enumerator.name.location, .value = conditional()});
    }
    type.list.push_back(std::move(enumerator));
  } while (accept(",") && !peek().is("}"));
  expect("}");
}

// type-name = specifiers declarator, where the declarator has no name
const TypeName* Parser::type_name() {
  Storage ignored = Storage::none;
  const syntax::Declaration declared = declarator(specifiers(ignored));
  if (!declared.name.text.empty()) {
    errors_.report(declared.name.location, message::expected_symbol, {")", declared.name.text});
  }
  return declared.type;
}

} // namespace subpixel::cc
