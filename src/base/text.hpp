// Words for people, looked up by key in the catalogue of the page's language (locales/).
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace subpixel {

// FNV-1a. The engine holds only the hashes of its keys, which keeps it small.
[[nodiscard]] constexpr uint32_t hash_of_key(std::string_view key) {
  uint32_t hash = 2'166'136'261U;
  for (const char c : key) {
    hash = (hash ^ static_cast<uint8_t>(c)) * 16'777'619U;
  }
  return hash;
}

// A message of the catalogue, which tr() makes, or a symbol that needs no translation: {"dx"}.
struct Text {
  constexpr Text() = default;
  constexpr Text(const char* spelling) : symbol(spelling) {}

  const char* symbol = "";
  uint32_t key = 0; // 0 for a symbol
};

// The message with this key. The names are those of its placeholders, in the order in which the
// code passes their values. The build reads each call, so all of them must be string literals.
[[nodiscard]] consteval Text tr(std::string_view key, auto... /*placeholders*/) {
  Text text;
  text.key = hash_of_key(key);
  return text;
}

// A unit with a label that is translated. People may type its symbol after a value in any language.
[[nodiscard]] constexpr Text unit(const char* symbol, Text label) {
  label.symbol = symbol;
  return label;
}

using TextArguments = std::initializer_list<std::string_view>;

// Replaces the catalogue. web/node/locales/compile.ts describes the format.
void load_catalogue(std::string compiled);

// In the language that is loaded. The pointer is good until another is.
[[nodiscard]] const char* translate(const Text& text);
// The same, with the values of its placeholders, which also choose among its plural forms.
[[nodiscard]] std::string translate(const Text& text, TextArguments arguments);

// Replaces {0} to {9} with the arguments, which are not themselves searched for placeholders.
[[nodiscard]] std::string fill_in(std::string_view pattern, TextArguments arguments);

// What someone typed, cut short enough to quote in a message.
[[nodiscard]] std::string excerpt(std::string_view typed);

// Adds an item to a list whose items are separated by commas.
void append_to_list(std::string& list, std::string_view item);

} // namespace subpixel
