#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cc/diagnostic.hpp"

namespace subpixel::cc {

// The values of a long list such as 0x7FFF, 0, -3, which is how pictures and sounds are written.
using NumberRun = std::vector<int64_t>;

// What a name is to the parser.
enum class Keyword : uint8_t { none, basic_type, tag, storage, qualifier, specifier, other };

struct Token {
  // A stray character or an unclosed quote is a fault only if it gets past the preprocessor.
  enum class Kind : uint8_t {
    end,
    name,
    number,
    number_run,
    character,
    string,
    symbol,
    stray,
    unclosed
  };

  Kind kind = Kind::end;
  std::string text; // as spelled, with any quotes. Of a run, its first number
  SourceLocation location;
  bool starts_line = false;
  bool follows_space = false;
  // A macro's name that came up inside that macro, and so is never expanded.
  bool is_never_expanded = false;
  Keyword keyword = Keyword::none;
  // What #pragma pack had set at this point, or 0.
  uint8_t packing = 0;
  // Its LexedFile owns it.
  const NumberRun* run = nullptr;

  // The parser asks this all the time, and mostly the first character settles it.
  [[nodiscard]] bool is(const char* spelling) const {
    const char* own = text.c_str();
    for (; *own == *spelling && *own != 0; own++) {
      spelling++;
    }
    return *own == *spelling;
  }
  [[nodiscard]] bool is(std::string_view spelling) const {
    return text == spelling;
  }
  [[nodiscard]] bool is_name() const {
    return kind == Kind::name;
  }
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

// `words` has a space on both sides of each.
[[nodiscard]] bool is_among(std::string_view word, std::string_view words);

// The tokens as they were written, with single spaces.
[[nodiscard]] std::string spelled(TokenSpan tokens);

// The tokens up to the next that starts a line. `tokens` is not empty.
[[nodiscard]] TokenSpan first_line_of(TokenSpan tokens);

} // namespace subpixel::cc
