// The words of a type: what comes before the names in a declaration.
#include <algorithm>
#include <optional>
#include <ranges>

#include "script/parser/messages.hpp"
#include "script/parser/parser.hpp"

namespace subpixel::script {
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
  type.form = scalar ? TypeName::Form::number : TypeName::Form::nothing;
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

bool Parser::is_alias(const Token& token) const {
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
          is_among(word, qualifier_words) || token.is("__attribute__") || is_alias(token));
}

const TypeName* Parser::specifiers(Storage& storage) {
  const Deeper deeper(*this);
  TypeName& type = tree_.types.emplace_back();
  type.name.place = peek().place;
  std::vector<std::string> words;
  bool has_type = false;
  while (starts_type(peek()) && !(has_type && is_plain_name(peek()))) {
    if (accept_qualifier(type)) {
      continue;
    }
    const Token& word = peek();
    const bool is_basic = is_among(word.text, basic_words);
    if (type.has_list && (is_basic || word.starts_line)) {
      faults_.report(after_previous(), message::missing_semicolon_after_type);
    } else if (is_among(word.text, storage_words) && storage == Storage::none) {
      storage = storage_named(take());
      continue;
    } else if (is_basic && (!has_type || !words.empty()) &&
               add_basic_word(type, words, word.text)) {
      take();
    } else if (is_among(word.text, tag_words) && !has_type) {
      tagged_type(type);
    } else if (is_plain_name(word)) {
      type.form = TypeName::Form::alias;
      type.name = take();
    } else {
      refuse(message::bad_type_words);
    }
    has_type = true;
  }
  if (!has_type) {
    if (is_plain_name(peek())) {
      refuse_unknown_type();
    } else {
      refuse(message::expected_type);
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
  take();
  expect("(");
  expect("(");
  do {
    // Every variable is on a word already.
    const bool is_aligned =
        is_on_variable && peek().is("aligned") && is_among(peek(2).text, " 1 2 4 ");
    if (!is_aligned && !is_among(peek().text, harmless_attributes)) {
      refuse(message::unsupported);
    }
    take();
    if (accept("(")) {
      assignment();
      expect(")");
    }
  } while (accept(","));
  expect(")");
  expect(")");
}

void Parser::tagged_type(TypeName& type) {
  const Token& word = take();
  type.form = word.is("enum") ? TypeName::Form::enumeration : TypeName::Form::record;
  type.is_union = word.is("union");
  if (peek().is("__attribute__")) {
    skip_attribute();
  }
  if (!peek().is("{")) {
    type.name = expect_name();
  }
  type.has_list = peek().is("{");
  if (type.has_list && type.form == TypeName::Form::record) {
    members(type);
  } else if (type.has_list) {
    enumerators(type);
  }
}

void Parser::members(TypeName& type) {
  const Place opening = take().place;
  while (is_inside_braces(opening)) {
    Storage storage = Storage::none;
    const Token& first = peek();
    const TypeName* base = specifiers(storage);
    if (storage != Storage::none) {
      faults_.report(first.place, message::bad_type_words, {first.text});
    }
    do {
      type.list.push_back(declarator(base));
      if (peek().is(":")) {
        refuse(message::unsupported_bit_field);
      }
    } while (accept(","));
    expect(";");
  }
}

void Parser::enumerators(TypeName& type) {
  take();
  do {
    syntax::Declaration enumerator{expect_name()};
    scopes_.back()[enumerator.name.text] = false;
    if (accept("=")) {
      enumerator.initializer = &tree_.initializers.emplace_back(
          syntax::Initializer{.place = enumerator.name.place, .value = conditional()});
    }
    type.list.push_back(std::move(enumerator));
  } while (accept(",") && !peek().is("}"));
  expect("}");
}

const TypeName* Parser::type_name() {
  Storage ignored = Storage::none;
  const syntax::Declaration declared = declarator(specifiers(ignored));
  if (!declared.name.text.empty()) {
    faults_.report(declared.name.place, message::expected_symbol, {")", declared.name.text});
  }
  return declared.type;
}

} // namespace subpixel::script
