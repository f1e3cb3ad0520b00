#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cc/diagnostic.hpp"

namespace subpixel::cc {

struct Token {
  // A stray character or an unclosed quote is a fault only if it gets past the preprocessor.
  enum class Kind : uint8_t { end, name, number, character, string, symbol, stray, unclosed };

  Kind kind = Kind::end;
  std::string text; // as spelled, with any quotes
  SourceLocation location;
  bool starts_line = false;
  bool follows_space = false;
  // A macro's name that came up inside that macro, and so is never expanded.
  bool is_never_expanded = false;

  [[nodiscard]] bool is(std::string_view spelling) const {
    return text == spelling;
  }
  [[nodiscard]] bool is_name() const {
    return kind == Kind::name;
  }
};

using Tokens = std::vector<Token>;

// `words` has a space on both sides of each.
[[nodiscard]] inline bool is_among(const std::string& word, std::string_view words) {
  return !word.empty() && words.find(' ' + word + ' ') != std::string_view::npos;
}

} // namespace subpixel::cc
