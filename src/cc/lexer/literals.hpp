// What the spelling of a number, a character or a string means.
#pragma once

#include "cc/arithmetic.hpp"
#include "cc/lexer/token.hpp"

namespace subpixel::cc {

struct Literal {
  Scalar type = Scalar::i32;
  Word value = 0;
  bool is_long = false;
};

struct StringLiteral {
  Scalar element = Scalar::u8;
  // As they lie in memory, without the final 0.
  std::string bytes;
};

[[nodiscard]] Literal number_value(const Token& token, FirstError& errors);
[[nodiscard]] Literal character_value(const Token& token, Diagnostics& errors);
// Of strings that stand side by side.
[[nodiscard]] StringLiteral string_value(TokenSpan pieces, Diagnostics& errors);

} // namespace subpixel::cc
