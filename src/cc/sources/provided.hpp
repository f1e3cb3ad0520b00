// The C that comes with the compiler. All of its locations are hidden.
#pragma once

#include "cc/lexer/lexer.hpp"

namespace subpixel::cc {

// A standard header or gba.h, in any letter case. Null if there is none of that name.
[[nodiscard]] const LexedFile* provided_header(std::string_view name);
[[nodiscard]] std::string_view gba_header_text();
// "assert.h, ctype.h, …".
[[nodiscard]] std::string provided_header_names();
// The header that has a macro or a declaration of this name, or nothing.
[[nodiscard]] std::string_view header_for(const std::string& name);

// The #define lines that come before every file.
[[nodiscard]] const LexedFile& predefined();

// The prototypes of the machine's own functions, and every C file of src/runtime.
[[nodiscard]] std::string library_source();

} // namespace subpixel::cc
