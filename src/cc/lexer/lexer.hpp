// The first stage: from text to tokens.
#pragma once

#include <memory>

#include "cc/lexer/token.hpp"

namespace subpixel::cc {

// A character outside strings and comments that was read as its plain form, which GCC does not do.
struct LookAlike {
  SourceLocation location;
  char32_t code = 0;
};

struct LexedFile {
  Tokens tokens;
  std::vector<std::unique_ptr<NumberRun>> runs;
  std::optional<Diagnostic> error;
  // The first of each line.
  std::vector<LookAlike> look_alikes;
};

[[nodiscard]] LexedFile lex(std::string_view source, int file);
// For text that the student did not write.
[[nodiscard]] LexedFile lex_hidden(std::string_view source);

// Reports a token that is stray or unclosed.
void report_if_malformed(const Token& token, FirstError& errors);

} // namespace subpixel::cc
