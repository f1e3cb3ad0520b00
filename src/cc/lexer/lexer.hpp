// The first stage: from text to tokens.
#pragma once

#include <memory>

#include "cc/lexer/token.hpp"

namespace subpixel::cc {

struct LexedFile {
  Tokens tokens;
  std::vector<std::unique_ptr<NumberRun>> runs;
  std::optional<Diagnostic> error;
};

[[nodiscard]] LexedFile lex(std::string_view source, int file);
// For text that the student did not write.
[[nodiscard]] LexedFile lex_hidden(std::string_view source);

// Reports a token that is stray or unclosed.
void report_if_malformed(const Token& token, FirstError& errors);

} // namespace subpixel::cc
