#pragma once

#include "cc/lexer/token.hpp"

namespace subpixel::cc {

// Marks the keywords, gives GCC's other spellings of them (__inline__) the usual one, and drops
// those that mean nothing here (__extension__, [[fallthrough]]).
void mark_keywords(Tokens& tokens);

// A keyword for something that GCC has and this compiler has not.
[[nodiscard]] bool is_unsupported_keyword(const Token& token);

} // namespace subpixel::cc
