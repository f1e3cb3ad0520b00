// From bytes to the characters that the lexer reads.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cc/diagnostic.hpp"

namespace subpixel::cc {

struct Character {
  std::string_view bytes;
  char32_t code = 0;
  // The ASCII that it stands for outside a string, or 0. A full-width ； is a ;.
  char plain = 0;
  SourceLocation location;
};

// Every kind of line end becomes one \n, and a line that ends in \ is joined to the next.
[[nodiscard]] std::vector<Character> characters_of(std::string_view source);

// "U+2013".
[[nodiscard]] std::string code_point_name(char32_t code);

// The same text, with U+FFFD for each byte that is not UTF-8.
[[nodiscard]] std::string valid_utf8(std::string_view bytes);

} // namespace subpixel::cc
