// What the spelling of a number, a character or a string means.
#pragma once

#include "cc/arithmetic.hpp"
#include "cc/lexer/token.hpp"

namespace subpixel::cc {

struct Literal {
  Scalar type = Scalar::i32;
  Word value = 0;
};

[[nodiscard]] Literal number_value(const Token& token, FirstError& errors);
[[nodiscard]] Literal character_value(const Token& token, FirstError& errors);
// Without the final 0.
[[nodiscard]] std::string string_value(const Token& token, FirstError& errors);

} // namespace subpixel::cc
