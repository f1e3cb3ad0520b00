#pragma once

#include "base/text.hpp"

namespace subpixel::cc::message {

inline constexpr Text expected_symbol = tr("parser.expectedSymbol", "symbol", "next");
inline constexpr Text expected_symbol_at_end = tr("parser.expectedSymbolAtEnd", "symbol");
inline constexpr Text unclosed_brace = tr("parser.unclosedBrace");
inline constexpr Text extra_brace = tr("parser.extraBrace");
inline constexpr Text expected_value = tr("parser.expectedValue", "text");
inline constexpr Text expected_name = tr("parser.expectedName", "text");
inline constexpr Text ends_too_soon = tr("parser.endsTooSoon");
inline constexpr Text expected_type = tr("parser.expectedType", "text");
inline constexpr Text unknown_type = tr("parser.unknownType", "name");
inline constexpr Text needs_typedef = tr("parser.needsTypedef", "name", "type");
inline constexpr Text needs_gba_or_typedef = tr("parser.needsGbaOrTypedef", "name", "type");
inline constexpr Text needs_gba_header = tr("parser.needsGbaHeader", "name");
inline constexpr Text semicolon_before_body = tr("parser.semicolonBeforeBody");
inline constexpr Text outside_function = tr("parser.outsideFunction", "text");
inline constexpr Text bad_type_words = tr("parser.badTypeWords", "text");
inline constexpr Text missing_semicolon_after_type = tr("parser.missingSemicolonAfterType");
inline constexpr Text nested_function = tr("parser.nestedFunction");
inline constexpr Text else_without_if = tr("parser.elseWithoutIf");
inline constexpr Text unsupported = tr("parser.unsupported", "text");
inline constexpr Text unsupported_reference = tr("parser.unsupportedReference");
inline constexpr Text not_a_parameter = tr("parser.notAParameter", "name");
inline constexpr Text too_many_arguments = tr("parser.tooManyArguments", "limit");
inline constexpr Text implicit_int = tr("parser.implicitInt");
inline constexpr Text old_style_definition = tr("parser.oldStyleDefinition", "function");
inline constexpr Text old_style_designator = tr("parser.oldStyleDesignator", "member");
inline constexpr Text typedef_without_name = tr("parser.typedefWithoutName");
inline constexpr Text unknown_attribute = tr("parser.unknownAttribute", "name");
inline constexpr Text too_many_branches = tr("parser.tooManyBranches", "limit");

} // namespace subpixel::cc::message
