#pragma once

#include "base/text.hpp"

namespace subpixel::cc::message {

inline constexpr Text stray_character = tr("lexer.strayCharacter", "character", "codePoint");
inline constexpr Text stray_dash = tr("lexer.strayDash", "character", "codePoint");
inline constexpr Text unclosed_comment = tr("lexer.unclosedComment");
inline constexpr Text unclosed_quote = tr("lexer.unclosedQuote", "quote");
inline constexpr Text line_numbers = tr("lexer.lineNumbers");
inline constexpr Text bad_number = tr("lexer.badNumber", "text");
inline constexpr Text bad_octal = tr("lexer.badOctal", "text");
inline constexpr Text number_too_large = tr("lexer.numberTooLarge", "text");
inline constexpr Text bad_escape = tr("lexer.badEscape", "letter");
inline constexpr Text yen_escape = tr("lexer.yenEscape", "text", "letter");
inline constexpr Text not_one_character = tr("lexer.notOneCharacter", "text");
inline constexpr Text unknown_escape = tr("lexer.unknownEscape", "letter");
inline constexpr Text escape_too_large = tr("lexer.escapeTooLarge", "text");
inline constexpr Text look_alike = tr("lexer.lookAlike", "character", "codePoint");

} // namespace subpixel::cc::message
