#include "cc/lexer/characters.hpp"

#include <array>
#include <bit>
#include <cstdio>

namespace subpixel::cc {
namespace {

constexpr char32_t replacement = 0xFFFD;
constexpr char32_t byte_order_mark = 0xFEFF;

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
  case 0x1A: // MS-DOS ends a file with it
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

// A PDF joins these letters.
std::string_view letters_of_ligature(char32_t code) {
  constexpr std::array<std::string_view, 5> ligatures{"ff", "fi", "fl", "ffi", "ffl"};
  const size_t index = code - U'ﬀ';
  return index < ligatures.size() ? ligatures[index] : "";
}

size_t line_end_size(std::string_view text) {
  if (text.starts_with("\r\n")) {
    return 2;
  }
  return text.starts_with('\r') || text.starts_with('\n') ? 1 : 0;
}

// Of a final backslash, any spaces that a word processor has left after it, and the line's end.
size_t splice_size(std::string_view text) {
  if (text.empty() || plain_form(first_character(text).code) != '\\') {
    return 0;
  }
  std::string_view rest = text.substr(first_character(text).bytes.size());
  while (!rest.empty() && plain_form(first_character(rest).code) == ' ') {
    rest.remove_prefix(first_character(rest).bytes.size());
  }
  const size_t end = line_end_size(rest);
  return end == 0 ? 0 : text.size() - rest.size() + end;
}

} // namespace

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

CharacterReader::CharacterReader(std::string_view source) : rest_(source) {
  if (rest_.starts_with("\xEF\xBB\xBF")) {
    rest_.remove_prefix(3);
  }
  read();
}

void CharacterReader::advance() {
  if (!more_letters_.empty()) {
    current_ = {{}, current_.code, more_letters_.front()};
    more_letters_.remove_prefix(1);
    return;
  }
  line_ += current_.plain == '\n' ? 1 : 0;
  column_ = current_.plain == '\n' ? 1 : column_ + 1;
  rest_.remove_prefix(size_);
  read();
}

void CharacterReader::skip_bytes(size_t count) {
  for (size_t i = 0; i < count; i++) {
    const char byte = rest_[i];
    if (byte > '\r') {
      column_++;
    } else if (byte == '\n' || (byte == '\r' && !rest_.substr(i).starts_with("\r\n"))) {
      line_++;
      column_ = 1;
    } else {
      column_ += (byte & 0xC0) == 0x80 ? 0 : 1;
    }
  }
  rest_.remove_prefix(count);
  read();
}

void CharacterReader::read() {
  if (!rest_.empty() && rest_[0] >= ' ' && rest_[0] <= '~' && rest_[0] != '\\') {
    current_ = {rest_.substr(0, 1), static_cast<char32_t>(rest_[0]), rest_[0]};
    size_ = 1;
    return;
  }
  for (size_t size = splice_size(rest_); size > 0; size = splice_size(rest_)) {
    rest_.remove_prefix(size);
    line_++;
    column_ = 1;
  }
  size_ = line_end_size(rest_);
  if (size_ > 0 || rest_.empty()) {
    current_ = {"\n", '\n', '\n'};
    return;
  }
  current_ = first_character(rest_);
  size_ = current_.bytes.size();
  const std::string_view letters = letters_of_ligature(current_.code);
  current_.plain = letters.empty() ? plain_form(current_.code) : letters.front();
  more_letters_ = letters.substr(letters.empty() ? 0 : 1);
}

std::string utf8_of(char32_t code) {
  if (code < 0x80) {
    return {static_cast<char>(code)};
  }
  std::string bytes;
  // The first byte has one bit less of room for each that follows it.
  for (char32_t room = 0x40; code >= room; room >>= 1, code >>= 6) {
    bytes.insert(bytes.begin(), static_cast<char>(0x80 | (code & 0x3F)));
  }
  return static_cast<char>(0xFF80 >> bytes.size() | code) + bytes;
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
