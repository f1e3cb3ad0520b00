#include "base/number_text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <optional>
#include <utility>

namespace subpixel {
namespace {

// The last four are what a Japanese input method gives for the keys - . , and /.
constexpr std::array<std::pair<std::string_view, char>, 16> look_alikes{{
    {"\u00A0", ' '},
    {"\u2009", ' '},
    {"\u202F", ' '},
    {"\u3000", ' '},
    {"\u200B", ' '},
    {"\uFEFF", ' '},
    {"\u2212", '-'},
    {"\u2010", '-'},
    {"\u2013", '-'},
    {"\u2044", '/'},
    {"\u2215", '/'},
    {"\u00F7", '/'},
    {"\u30FC", '-'},
    {"\u3002", '.'},
    {"\u3001", ','},
    {"\u30FB", '/'},
}};

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

bool is_mark(char c) {
  return c == '.' || c == ',';
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

// Removes one character from the front. Bytes that have no ASCII form come through unchanged.
char take_as_ascii(std::string_view& text) {
  for (const auto& [look_alike, ascii] : look_alikes) {
    if (text.starts_with(look_alike)) {
      text.remove_prefix(look_alike.size());
      return ascii;
    }
  }
  if (text.size() >= 3 && text[0] == '\xEF') {
    const int code = 0xF000 | ((text[1] & 0x3F) << 6) | (text[2] & 0x3F);
    const bool is_full_width = code >= 0xFF01 && code <= 0xFF5E;
    if (is_full_width) {
      text.remove_prefix(3);
      return static_cast<char>(code - 0xFF01 + '!');
    }
  }
  const char byte = text.front();
  text.remove_prefix(1);
  return byte;
}

// "1,000,000", "1 000" and "1.000,5" lose their separators. So do "1,000" and "1.000", which could
// be decimals, if `grouping` says so. Other text is left as it is.
std::string without_grouping(std::string_view text, Grouping grouping) {
  const size_t first = std::min(text.find_first_not_of("0123456789"), text.size());
  if (first == 0 || first > 3 || first == text.size() || text[0] == '0') {
    return std::string(text);
  }
  const char separator = text[first];
  std::string digits(text.substr(0, first));
  std::string_view rest = text.substr(first);
  int groups = 0;
  for (; rest.size() >= 4 && rest[0] == separator; groups++) {
    digits += rest.substr(1, 3);
    rest.remove_prefix(4);
  }
  const bool has_decimals = !rest.empty() && rest[0] != separator && is_mark(rest[0]);
  const bool is_grouped = (is_mark(separator) || separator == ' ') &&
                          (rest.empty() || has_decimals) && std::ranges::all_of(digits, is_digit);
  const bool is_certain = groups > 1 || has_decimals || separator == ' ';
  return is_grouped && groups > 0 && (is_certain || grouping == Grouping::thousands)
             ? digits.append(rest)
             : std::string(text);
}

bool take(std::string_view& text, char wanted) {
  if (!text.starts_with(wanted)) {
    return false;
  }
  text.remove_prefix(1);
  return true;
}

double take_sign(std::string_view& text) {
  if (take(text, '-')) {
    return -1;
  }
  take(text, '+');
  return 1;
}

// Appends the leading digits to `number` and returns how many there were.
int take_digits(std::string_view& text, double& number) {
  int count = 0;
  for (; !text.empty() && is_digit(text.front()); count++) {
    number = number * 10 + (text.front() - '0');
    text.remove_prefix(1);
  }
  return count;
}

// strtod is not used: it accepts "nan", "inf" and hex, and knows no decimal comma.
std::optional<double> read_decimal(std::string_view text) {
  double digits = 0;
  const int whole_digits = take_digits(text, digits);
  const int decimals = take(text, '.') || take(text, ',') ? take_digits(text, digits) : 0;
  if (whole_digits + decimals == 0) {
    return std::nullopt;
  }

  double exponent = 0;
  if (take(text, 'e')) {
    const double exponent_sign = take_sign(text);
    if (take_digits(text, exponent) == 0) {
      return std::nullopt;
    }
    exponent *= exponent_sign;
  }
  if (!text.empty()) {
    return std::nullopt;
  }
  if (digits == 0) {
    return 0;
  }

  // Dividing by an exact power of ten rounds once; multiplying by 0.1 would round twice.
  exponent -= decimals;
  const double scale = std::pow(10.0, std::abs(exponent));
  return exponent < 0 ? digits / scale : digits * scale;
}

// Such as 100万, 1万5千 and 20k. Before one of these, "1,000" is a thousand and "1.500" is not.
// NOLINTNEXTLINE(misc-no-recursion): each call takes a word off a text of at most 200 bytes
std::optional<double> read_size(std::string_view text, Grouping grouping) {
  constexpr std::pair<std::string_view, double> scales[] = {
      {"億", 1e8}, {"万", 1e4}, {"千", 1e3}, {"k", 1e3}};
  text = trimmed(text);
  for (const auto& [word, scale] : scales) {
    const size_t place = text.find(word);
    if (place == std::string_view::npos) {
      continue;
    }
    const std::string_view head = text.substr(0, place);
    const std::string_view tail = text.substr(place + word.size());
    const bool has_comma = head.find(',') != std::string_view::npos;
    const auto many = read_size(head, has_comma ? Grouping::thousands : Grouping::none);
    const auto rest = tail.empty() ? 0 : read_size(tail, Grouping::thousands);
    // To an engineer 1k5 is 1500.
    const bool is_whole = many && rest && *rest < scale && (word != "k" || tail.empty());
    return is_whole ? std::optional(*many * scale + *rest) : std::nullopt;
  }
  return read_decimal(without_grouping(text, grouping));
}

std::optional<double> read_signed(std::string_view text, Grouping grouping) {
  text = trimmed(text);
  const double sign = take_sign(text);
  const std::optional<double> size = read_size(text, grouping);
  // Never -0.
  return size && *size != 0 ? std::optional(sign * *size) : size;
}

} // namespace

std::string plain_ascii(std::string_view typed) {
  std::string plain;
  while (!typed.empty()) {
    const char c = take_as_ascii(typed);
    plain += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return std::string(trimmed(plain));
}

std::string without_unit(std::string_view typed, std::string_view unit) {
  // Each unit as the parameters declare it, and then its other spellings after plain_ascii.
  constexpr std::array<std::array<std::string_view, 7>, 8> spellings{{
      {"°", "度", "º", "˚", "degrees", "degree", "deg"},
      {"px", "ピクセル", "pixels", "pixel"},
      {"px/frame", "px/フレ-ム", "px", "ピクセル", "pixels", "pixel"},
      {"frames", "フレ-ム", "frame"},
      {"s", "秒", "seconds", "sec"},
      {"×", "倍", "x"},
      {"%"},
      {"", "個", "点", "回"},
  }};
  std::string plain = plain_ascii(typed);
  size_t longest = 0;
  for (const auto& names : spellings) {
    for (const std::string_view name : names) {
      if (names[0] == unit && plain.ends_with(name)) {
        longest = std::max(longest, name.size());
      }
    }
  }
  plain.resize(plain.size() - longest);
  return plain;
}

TypedNumber read_number(std::string_view typed, Grouping grouping) {
  if (typed.size() > longest_typed_value) {
    return {.fault = NumberFault::not_a_number};
  }
  const std::string plain = plain_ascii(typed);
  const std::string_view text = plain;
  const size_t slash = text.find('/');
  const bool has_slash = slash != std::string_view::npos;

  const std::optional<double> top = read_signed(text.substr(0, slash), grouping);
  const std::optional<double> bottom =
      has_slash ? read_signed(text.substr(slash + 1), grouping) : 1;
  if (!top || !bottom) {
    return {.fault = NumberFault::not_a_number};
  }
  if (*bottom == 0) {
    return {.fault = NumberFault::divides_by_zero};
  }
  const double value = *top / *bottom;
  if (std::isnan(value)) {
    return {.fault = NumberFault::not_a_number};
  }
  return {.value = value, .has_slash = has_slash};
}

std::string format_fixed(double value, int decimals) {
  if (!std::isfinite(value)) {
    return "–";
  }
  // printf takes an exact half to the even side, and the page's toFixed away from zero.
  if (std::abs(std::fmod(value * std::pow(10.0, decimals), 1)) == 0.5) {
    value = std::nextafter(value, 2 * value);
  }
  std::array<char, 96> buffer{};
  static_cast<void>(std::snprintf(buffer.data(), buffer.size(), "%.*f", decimals, value));
  std::string text = buffer.data();
  if (text.starts_with('-') && text.find_first_not_of("-0.") == std::string::npos) {
    text.erase(0, 1);
  }
  return text;
}

std::string format_percent(double share, int decimals) {
  return std::isnan(share) ? "–" : format_fixed(100 * share, decimals) + "%";
}

std::string fixed_format_name(int fraction_bits) {
  return std::to_string(32 - fraction_bits) + "." + std::to_string(fraction_bits);
}

std::string format_number(double value, int decimals) {
  std::string text = format_fixed(value, decimals);
  if (text.find('.') != std::string::npos) {
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
      text.pop_back();
    }
  }
  return text;
}

std::string format_hex(uint32_t bits, int digits) {
  std::array<char, 16> text{};
  static_cast<void>(
      std::snprintf(text.data(), text.size(), "0x%0*X", digits, static_cast<unsigned>(bits)));
  return text.data();
}

} // namespace subpixel
