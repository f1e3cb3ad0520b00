#pragma once

#include "base/text.hpp"

namespace subpixel::cc::message {

inline constexpr Text macro_ends_in_semicolon =
    tr("diagnostics.macroEndsInSemicolon", "macro", "line");
inline constexpr Text macro_elsewhere_ends_in_semicolon =
    tr("diagnostics.macroElsewhereEndsInSemicolon", "macro", "place");
inline constexpr Text macro_with_space = tr("diagnostics.macroWithSpace", "macro");
inline constexpr Text web_escapes = tr("diagnostics.webEscapes");
inline constexpr Text foreign_script = tr("diagnostics.foreignScript", "text");
inline constexpr Text commas_in_for = tr("diagnostics.commasInFor");
inline constexpr Text else_with_test = tr("diagnostics.elseWithTest");
inline constexpr Text word_for_operator = tr("diagnostics.wordForOperator", "word", "operator");
inline constexpr Text missing_comma = tr("diagnostics.missingComma", "symbol", "next");
inline constexpr Text missing_operator = tr("diagnostics.missingOperator", "symbol", "next");
inline constexpr Text wrong_signature = tr("diagnostics.wrongSignature", "prototype");
inline constexpr Text macro_as_name = tr("diagnostics.macroAsName", "name", "place");
inline constexpr Text default_value = tr("diagnostics.defaultValue");
inline constexpr Text assigns_list = tr("diagnostics.assignsList");
inline constexpr Text type_in_call = tr("diagnostics.typeInCall", "word");
inline constexpr Text is_cpp = tr("diagnostics.isCpp", "text");
inline constexpr Text header_not_included =
    tr("diagnostics.headerNotIncluded", "name", "place", "header");
inline constexpr Text in_other_c_file = tr("diagnostics.inOtherCFile", "name", "place");
inline constexpr Text not_read_yet = tr("diagnostics.notReadYet", "name", "place");
inline constexpr Text shared_guard = tr("diagnostics.sharedGuard", "macro", "other");
inline constexpr Text guard_names_differ = tr("diagnostics.guardNamesDiffer", "tested", "defined");
inline constexpr Text c_file_included =
    tr("diagnostics.cFileIncluded", "name", "one", "other", "file");
inline constexpr Text own_header = tr("diagnostics.ownHeader", "name", "header", "file");
inline constexpr Text unread_option = tr("diagnostics.unreadOption", "name");

} // namespace subpixel::cc::message
