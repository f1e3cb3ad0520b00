#pragma once

#include "base/text.hpp"

namespace subpixel::cc::message {

inline constexpr Text unknown_directive = tr("preprocessor.unknownDirective", "directive");
inline constexpr Text unknown_header = tr("preprocessor.unknownHeader", "header", "headers");
inline constexpr Text needs_macro_name = tr("preprocessor.needsMacroName", "directive");
inline constexpr Text bad_macro_parameters = tr("preprocessor.badMacroParameters", "limit");
inline constexpr Text macro_with_equals = tr("preprocessor.macroWithEquals", "macro");
inline constexpr Text macro_argument_count =
    tr("preprocessor.macroArgumentCount", "macro", "wanted", "given");
inline constexpr Text unclosed_macro = tr("preprocessor.unclosedMacro", "macro");
inline constexpr Text bad_paste = tr("preprocessor.badPaste", "text");
inline constexpr Text macros_too_large = tr("preprocessor.macrosTooLarge", "tokens", "bytes");
inline constexpr Text misplaced_directive = tr("preprocessor.misplacedDirective", "directive");
inline constexpr Text unclosed_if = tr("preprocessor.unclosedIf");
inline constexpr Text error_directive{"#error {0}"};
inline constexpr Text warning_directive{"#warning {0}"};
inline constexpr Text missing_file = tr("preprocessor.missingFile", "file");
inline constexpr Text misspelled_header = tr("preprocessor.misspelledHeader", "file", "suggestion");
inline constexpr Text ambiguous_header = tr("preprocessor.ambiguousHeader", "file", "one", "other");
inline constexpr Text absent_library = tr("preprocessor.absentLibrary", "header", "library");
inline constexpr Text cpp_header = tr("preprocessor.cppHeader", "header");
inline constexpr Text needs_header_name = tr("preprocessor.needsHeaderName");
inline constexpr Text includes_too_deep = tr("preprocessor.includesTooDeep", "limit", "file");
inline constexpr Text needs_line_number = tr("preprocessor.needsLineNumber");
inline constexpr Text macro_redefined = tr("preprocessor.macroRedefined", "macro", "earlier");
inline constexpr Text too_many_tokens = tr("preprocessor.tooManyTokens", "limit");

} // namespace subpixel::cc::message
