// Finds a name's definition in a file's tokens. The parser's own list will not do, since the file
// may be a header that nothing has included.
#pragma once

#include "cc/lexer/token.hpp"

namespace subpixel::cc {

// Of a macro, a global, a function, a typedef or an enumerator. A name such as "struct Ball" is for
// the place that gives its members.
[[nodiscard]] std::optional<SourceLocation> search_for_name(TokenSpan tokens,
                                                            std::string_view name);

} // namespace subpixel::cc
