// The first stage: from text to tokens.
#pragma once

#include "cc/lexer/token.hpp"

namespace subpixel::cc {

[[nodiscard]] Tokens tokens_of(std::string_view source, FirstError& errors);

// Reports a token that is stray or unclosed.
void report_if_malformed(const Token& token, FirstError& errors);

// Whether this line and the one before or after it begin with consecutive numbers.
[[nodiscard]] bool has_line_number(const Tokens& tokens, int line);

} // namespace subpixel::cc
