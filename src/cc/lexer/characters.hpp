// From bytes to the characters that the lexer reads.
#pragma once

#include <string>
#include <string_view>

#include "cc/diagnostic.hpp"

namespace subpixel::cc {

struct Character {
  // The first letter of a ligature has all of its bytes.
  std::string_view bytes;
  char32_t code = 0;
  // The ASCII that it stands for outside a string, or 0. A full-width ； is a ;.
  char plain = 0;
};

// Every kind of line end reads as one \n, and so does the end of the text. A line that ends in a
// backslash is joined to the next. To look ahead, advance a copy.
class CharacterReader {
public:
  explicit CharacterReader(std::string_view source);

  [[nodiscard]] bool is_at_end() const {
    return rest_.empty();
  }
  [[nodiscard]] const Character& current() const {
    return current_;
  }
  [[nodiscard]] SourceLocation location(int file) const {
    return {line_, column_, 1, file};
  }
  // The bytes from the current character on.
  [[nodiscard]] std::string_view rest() const {
    return rest_;
  }
  void advance();
  // Passes over bytes of rest() that the caller has read for itself.
  void skip_bytes(size_t count);

private:
  void read();

  std::string_view rest_;
  Character current_;
  size_t size_ = 0;
  std::string_view more_letters_;
  int line_ = 1;
  int column_ = 1;
};

// `text` is not empty. A byte that does not begin a character is one by itself.
[[nodiscard]] Character first_character(std::string_view text);

[[nodiscard]] std::string utf8_of(char32_t code);

// "U+2013".
[[nodiscard]] std::string code_point_name(char32_t code);

// The same text, with U+FFFD for each byte that is not UTF-8.
[[nodiscard]] std::string valid_utf8(std::string_view bytes);

} // namespace subpixel::cc
