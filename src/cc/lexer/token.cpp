#include "cc/lexer/token.hpp"

namespace subpixel::cc {

bool is_among(std::string_view word, std::string_view words) {
  const size_t size = word.size();
  for (size_t at = 1; size > 0 && at + size < words.size(); at++) {
    if (words[at] == word[0] && words[at - 1] == ' ' && words[at + size] == ' ' &&
        words.substr(at, size) == word) {
      return true;
    }
  }
  return false;
}

std::string spelled(TokenSpan tokens) {
  std::string text;
  for (const Token& token : tokens) {
    if (token.follows_space && !text.empty()) {
      text += ' ';
    }
    text += token.text;
  }
  return text;
}

TokenSpan first_line_of(TokenSpan tokens) {
  size_t size = 1;
  while (size < tokens.size() && !tokens[size].starts_line) {
    size++;
  }
  return tokens.first(size);
}

} // namespace subpixel::cc
