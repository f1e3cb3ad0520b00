#include "cc/lexer/literals.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "cc/lexer/characters.hpp"
#include "cc/lexer/messages.hpp"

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
  if (!suffix.empty() && suffix != "l") {
    errors.report(token.location, message::bad_number, {excerpt(token.text)});
  }
  return {Scalar::f64, word_of_double(value)};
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
  return {integer_type(value, base == 10, suffix), value};
}

// `text` starts after the backslash, and is moved past the escape.
char escaped(std::string_view& text, SourceLocation location, FirstError& errors) {
  constexpr std::string_view letters = "ntrabfve\\'\"?";
  constexpr std::string_view meanings = "\n\t\r\a\b\f\v\x1B\\'\"?";
  const std::string_view whole = text;
  if (const size_t found = letters.find(text.substr(0, 1)); found != std::string_view::npos) {
    text.remove_prefix(text.empty() ? 0 : 1);
    return meanings[found];
  }
  const bool is_hex = text.starts_with('x');
  const unsigned base = is_hex ? 16 : 8;
  text.remove_prefix(is_hex ? 1 : 0);
  unsigned value = 0;
  int digits = 0;
  for (; !text.empty() && digit_of(text[0]) < base && (is_hex || digits < 3); digits++) {
    value = std::min(value * base + digit_of(text[0]), 256U);
    text.remove_prefix(1);
  }
  if (digits == 0 || value > 255) {
    const size_t length = std::max<size_t>(1, whole.size() - text.size());
    errors.report(location, message::bad_escape, {valid_utf8(excerpt(whole.substr(0, length)))});
  }
  return static_cast<char>(value);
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

} // namespace

Literal number_value(const Token& token, FirstError& errors) {
  std::string text = token.text;
  for (char& c : text) {
    c = static_cast<char>(std::tolower(c));
  }
  const bool is_floating =
      text.find_first_of(text.starts_with("0x") ? "p" : ".e") != std::string::npos;
  return is_floating ? floating_value(token, text, errors) : integer_value(token, text, errors);
}

Literal character_value(const Token& token, FirstError& errors) {
  const std::string bytes = string_value(token, errors);
  if (bytes.size() != 1) {
    errors.report(token.location, message::not_one_character, {valid_utf8(excerpt(token.text))});
    return {};
  }
  // A char is unsigned on ARM.
  return {Scalar::i32, static_cast<unsigned char>(bytes[0])};
}

std::string string_value(const Token& token, FirstError& errors) {
  report_yen_escapes(token, errors);
  std::string bytes;
  std::string_view text = std::string_view(token.text).substr(1, token.text.size() - 2);
  while (!text.empty()) {
    const char next = text.front();
    text.remove_prefix(1);
    bytes += next == '\\' ? escaped(text, token.location, errors) : next;
  }
  return bytes;
}

} // namespace subpixel::cc
