#include "cc/lexer/characters.hpp"

#include <array>
#include <bit>
#include <cstdio>
#include <utility>

namespace subpixel::cc {
namespace {

constexpr char32_t replacement = 0xFFFD;
constexpr char32_t byte_order_mark = 0xFEFF;

// A byte that does not begin a character is one by itself.
Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto size = static_cast<size_t>(std::countl_one(lead));
  const Character invalid{text.substr(0, 1), replacement};
  if (size == 0) {
    return {text.substr(0, 1), lead};
  }
  if (size == 1 || size > 4 || size > text.size()) {
    return invalid;
  }
  char32_t code = lead & (0x7FU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if ((byte & 0xC0) != 0x80) {
      return invalid;
    }
    code = code << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < least[size] || code > 0x10FFFF || is_surrogate) {
    return invalid;
  }
  return {text.substr(0, size), code};
}

char plain_form(char32_t code) {
  if (code >= U'！' && code <= U'～') {
    return static_cast<char>(code - U'！' + '!');
  }
  if (code >= 0x2000 && code <= 0x200B) {
    return ' ';
  }
  switch (code) {
  case '\t':
  case '\v':
  case '\f':
  case 0x00A0:
  case 0x202F:
  case 0x3000:
  case byte_order_mark:
    return ' ';
  case U'“':
  case U'”':
    return '"';
  case U'‘':
  case U'’':
    return '\'';
  case U'−':
    return '-';
  default:
    return code < 0x7F ? static_cast<char>(code) : '\0';
  }
}

// A PDF joins these letters. The first takes all of the bytes.
void append(std::vector<Character>& characters, const Character& next, SourceLocation location) {
  constexpr std::array<std::string_view, 5> ligatures{"ff", "fi", "fl", "ffi", "ffl"};
  const size_t index = next.code - U'ﬀ';
  if (index >= ligatures.size()) {
    characters.push_back({next.bytes, next.code, plain_form(next.code), location});
    return;
  }
  std::string_view bytes = next.bytes;
  for (const char letter : ligatures[index]) {
    characters.push_back({std::exchange(bytes, {}), next.code, letter, location});
  }
}

// Drops a final backslash, and the spaces that a word processor may have left after it.
bool join_to_next_line(std::vector<Character>& characters) {
  size_t end = characters.size();
  while (end > 0 && characters[end - 1].plain == ' ') {
    end--;
  }
  if (end == 0 || characters[end - 1].plain != '\\') {
    return false;
  }
  characters.resize(end - 1);
  return true;
}

} // namespace

std::vector<Character> characters_of(std::string_view source) {
  if (source.starts_with("\xEF\xBB\xBF")) {
    source.remove_prefix(3);
  }
  std::vector<Character> characters;
  characters.reserve(source.size());
  SourceLocation location{1, 1, 1};
  while (!source.empty()) {
    Character next = first_character(source);
    source.remove_prefix(source.starts_with("\r\n") ? 2 : next.bytes.size());
    if (next.code != '\r' && next.code != '\n') {
      append(characters, next, location);
      location.column++;
      continue;
    }
    if (!join_to_next_line(characters)) {
      characters.push_back({"\n", '\n', '\n', location});
    }
    location = {location.line + 1, 1, 1};
  }
  return characters;
}

std::string code_point_name(char32_t code) {
  std::array<char, 16> name{};
  static_cast<void>(std::snprintf(name.data(), name.size(), "U+%04X", static_cast<unsigned>(code)));
  return name.data();
}

std::string valid_utf8(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const Character next = first_character(bytes);
    text += next.code == replacement ? "\xEF\xBF\xBD" : next.bytes;
    bytes.remove_prefix(next.bytes.size());
  }
  return text;
}

} // namespace subpixel::cc
