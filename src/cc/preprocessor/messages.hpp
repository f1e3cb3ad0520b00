#pragma once

#include "base/text.hpp"

namespace subpixel::cc::message {

inline constexpr Text unknown_directive = tr("preprocessor.unknownDirective", "directive");
inline constexpr Text unknown_header = tr("preprocessor.unknownHeader", "header", "headers");
inline constexpr Text needs_macro_name = tr("preprocessor.needsMacroName", "directive");
inline constexpr Text bad_macro_parameters = tr("preprocessor.badMacroParameters");
inline constexpr Text macro_with_equals = tr("preprocessor.macroWithEquals", "macro");
inline constexpr Text macro_argument_count =
    tr("preprocessor.macroArgumentCount", "macro", "wanted", "given");
inline constexpr Text unclosed_macro = tr("preprocessor.unclosedMacro", "macro");
inline constexpr Text bad_paste = tr("preprocessor.badPaste", "text");
inline constexpr Text macros_too_large = tr("preprocessor.macrosTooLarge", "tokens", "bytes");
inline constexpr Text misplaced_directive = tr("preprocessor.misplacedDirective", "directive");
inline constexpr Text unclosed_if = tr("preprocessor.unclosedIf");
inline constexpr Text error_directive{"#error {0}"};

} // namespace subpixel::cc::message
