#include "cc/lexer/literals.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <cstring>

#include "cc/lexer/characters.hpp"
#include "cc/lexer/messages.hpp"
#include "cc/lexer/spelling.hpp"

namespace subpixel::cc {
namespace {

constexpr unsigned not_a_digit = 99;

unsigned digit_of(char c) {
  const auto byte = static_cast<unsigned char>(c);
  if (std::isdigit(byte) != 0) {
    return byte - '0';
  }
  return std::isxdigit(byte) != 0 ? static_cast<unsigned>(std::tolower(byte) - 'a' + 10)
                                  : not_a_digit;
}

Literal floating_value(const Token& token, const std::string& text, FirstError& errors) {
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  const std::string_view suffix = end;
  if (suffix == "f") {
    return {Scalar::f32, word_of_double(std::strtof(text.c_str(), nullptr))};
  }
  if (!suffix.empty() && suffix != "l" && suffix != "d") {
    errors.report(token.location, message::bad_number, {excerpt(token.text)});
  }
  return {Scalar::f64, word_of_double(value), suffix == "l"};
}

// The first type that holds the value. A long is no wider than an int on a GBA.
Scalar integer_type(uint64_t value, bool is_decimal, const std::string& suffix) {
  const bool is_unsigned = suffix.find('u') != std::string::npos;
  const bool is_wide = suffix.find("ll") != std::string::npos;
  if (!is_wide && !is_unsigned && value <= INT32_MAX) {
    return Scalar::i32;
  }
  if (!is_wide && (is_unsigned || !is_decimal) && value <= UINT32_MAX) {
    return Scalar::u32;
  }
  return is_unsigned || value > INT64_MAX ? Scalar::u64 : Scalar::i64;
}

Literal integer_value(const Token& token, std::string_view text, FirstError& errors) {
  unsigned base = text.starts_with('0') ? 8 : 10;
  if (text.starts_with("0x") || text.starts_with("0b")) {
    base = text[1] == 'x' ? 16 : 2;
    text.remove_prefix(2);
  }
  uint64_t value = 0;
  size_t digits = 0;
  for (; digits < text.size() && digit_of(text[digits]) < base; digits++) {
    if (__builtin_mul_overflow(value, base, &value) ||
        __builtin_add_overflow(value, digit_of(text[digits]), &value)) {
      errors.report(token.location, message::number_too_large, {excerpt(token.text)});
    }
  }
  const std::string suffix(text.substr(digits));
  if (digits == 0 || (!suffix.empty() && !is_among(suffix, " u l ul lu ll ull llu "))) {
    const bool is_octal = base == 8 && digit_of(suffix.front()) < 10;
    errors.report(token.location, is_octal ? message::bad_octal : message::bad_number,
                  {excerpt(token.text)});
  }
  const Scalar type = integer_type(value, base == 10, suffix);
  return {type, value, size_of(type) == 4 && suffix.find('l') != std::string::npos};
}

// Reads at most `most` digits. Returns nothing if there are none.
std::optional<uint32_t> take_digits(std::string_view& text, unsigned base, size_t most) {
  uint32_t value = 0;
  size_t count = 0;
  for (; count < std::min(most, text.size()) && digit_of(text[count]) < base; count++) {
    value = value * base + digit_of(text[count]);
  }
  text.remove_prefix(count);
  return count > 0 ? std::optional(value) : std::nullopt;
}

void append_unit(StringLiteral& literal, uint32_t unit) {
  for (int byte = 0; byte < size_of(literal.element); byte++) {
    literal.bytes += static_cast<char>(unit >> (8 * byte));
  }
}

void append_character(StringLiteral& literal, char32_t code) {
  if (literal.element == Scalar::u8) {
    literal.bytes += utf8_of(code);
  } else if (literal.element == Scalar::u16 && code > 0xFFFF) {
    append_unit(literal, 0xD800 + ((code - 0x10000) >> 10));
    append_unit(literal, 0xDC00 + (code & 0x3FF));
  } else {
    append_unit(literal, code);
  }
}

// `text` starts after the backslash, and is moved past the escape.
void append_escape(StringLiteral& literal, std::string_view& text, SourceLocation location,
                   Diagnostics& errors) {
  constexpr std::string_view letters = "ntrabfveE\\'\"?";
  constexpr std::string_view meanings = "\n\t\r\a\b\f\v\x1B\x1B\\'\"?";
  const std::string_view whole = text;
  const char letter = text.front();
  const bool is_universal = letter == 'u' || letter == 'U';
  std::optional<uint32_t> value;
  if (const size_t found = letters.find(letter); found != std::string_view::npos) {
    text.remove_prefix(1);
    value = meanings[found];
  } else if (letter == 'x' || is_universal) {
    text.remove_prefix(1);
    const size_t universal_digits = letter == 'u' ? 4 : 8;
    value = take_digits(text, 16, is_universal ? universal_digits : SIZE_MAX);
  } else if (value = take_digits(text, 8, 3); !value) {
    errors.warn(location, message::unknown_escape, {valid_utf8(first_character(text).bytes)});
    return;
  }
  const std::string spelling = excerpt(whole.substr(0, whole.size() - text.size()));
  if (!value || (is_universal && *value > 0x10FFFF)) {
    errors.report(location, message::bad_escape, {spelling});
  } else if (is_universal) {
    append_character(literal, *value);
  } else {
    if (wrapped(*value, literal.element) != *value) {
      errors.warn(location, message::escape_too_large, {spelling});
    }
    append_unit(literal, *value);
  }
}

Scalar element_for(const Token& token) {
  if (token.text.starts_with('L') || token.text.starts_with('U')) {
    return Scalar::u32;
  }
  return token.text.starts_with('u') && !token.text.starts_with("u8") ? Scalar::u16 : Scalar::u8;
}

// Japanese handouts print a backslash as a yen sign, and copying keeps the yen sign.
void report_yen_escapes(const Token& token, FirstError& errors) {
  for (const std::string yen : {"¥", "￥"}) {
    for (const std::string letter : {"n", "t", "r"}) {
      if (token.text.find(yen + letter) != std::string::npos) {
        errors.report(token.location, message::yen_escape, {yen + letter, letter});
      }
    }
    if (token.is("'" + yen + "0'")) {
      errors.report(token.location, message::yen_escape, {yen + "0", "0"});
    }
  }
}

void append_quoted(StringLiteral& literal, const Token& token, Diagnostics& errors) {
  if (token.text.find('\xA5') != std::string::npos) {
    report_yen_escapes(token, errors);
  }
  std::string_view text = token.text;
  text.remove_prefix(text.find(text.back()) + 1);
  text.remove_suffix(1);
  while (!text.empty()) {
    const Character next = first_character(text);
    text.remove_prefix(next.bytes.size());
    if (next.code == '\\' && !text.empty()) {
      append_escape(literal, text, token.location, errors);
    } else if (literal.element == Scalar::u8) {
      literal.bytes += next.bytes;
    } else {
      append_character(literal, next.code);
    }
  }
}

} // namespace

Literal number_value(const Token& token, FirstError& errors) {
  const std::string text = lower_case(token.text);
  const bool is_floating =
      text.find_first_of(text.starts_with("0x") ? "p" : ".e") != std::string::npos;
  return is_floating ? floating_value(token, text, errors) : integer_value(token, text, errors);
}

Literal character_value(const Token& token, Diagnostics& errors) {
  const StringLiteral literal = string_value({&token, 1}, errors);
  const auto size = static_cast<size_t>(size_of(literal.element));
  const MessageArguments details{valid_utf8(excerpt(token.text))};
  if (literal.bytes.empty()) {
    errors.report(token.location, message::not_one_character, details);
    return {};
  }
  if (literal.bytes.size() > size) {
    errors.warn(token.location, message::not_one_character, details);
  }
  Word value = 0;
  if (size > 1) {
    std::memcpy(&value, &literal.bytes[literal.bytes.size() - size], size);
    return {literal.element, value};
  }
  // A char is unsigned on ARM. GCC packs several into an int, with the last one lowest.
  for (const char byte : literal.bytes) {
    value = value << 8 | static_cast<unsigned char>(byte);
  }
  return {Scalar::i32, wrapped(value, Scalar::i32)};
}

StringLiteral string_value(TokenSpan pieces, Diagnostics& errors) {
  StringLiteral literal;
  for (const Token& piece : pieces) {
    literal.element = std::max(literal.element, element_for(piece));
  }
  for (const Token& piece : pieces) {
    append_quoted(literal, piece, errors);
  }
  return literal;
}

} // namespace subpixel::cc
