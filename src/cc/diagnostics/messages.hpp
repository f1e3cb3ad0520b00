#pragma once

#include "base/text.hpp"

namespace subpixel::cc::message {

// Causes.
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
inline constexpr Text string_in_char = tr("diagnostics.stringInChar", "name");
inline constexpr Text wrong_signature = tr("diagnostics.wrongSignature", "prototype");

// Warnings.
inline constexpr Text needs_volatile = tr("diagnostics.needsVolatile", "register");
inline constexpr Text assigns_in_test = tr("diagnostics.assignsInTest");
inline constexpr Text empty_branch = tr("diagnostics.emptyBranch");
inline constexpr Text compares_for_nothing = tr("diagnostics.comparesForNothing");
inline constexpr Text lone_name = tr("diagnostics.loneName", "name");
inline constexpr Text comparison_comes_first =
    tr("diagnostics.comparisonComesFirst", "operator", "comparison");
inline constexpr Text chained_comparison = tr("diagnostics.chainedComparison");
inline constexpr Text compares_addresses = tr("diagnostics.comparesAddresses", "operator");
inline constexpr Text swapped_sign = tr("diagnostics.swappedSign", "sign");
inline constexpr Text empty_loop = tr("diagnostics.emptyLoop");
inline constexpr Text idle_loop = tr("diagnostics.idleLoop");
inline constexpr Text changed_and_used = tr("diagnostics.changedAndUsed", "name");
inline constexpr Text call_and_use = tr("diagnostics.callAndUse", "name", "function");
inline constexpr Text call_and_call = tr("diagnostics.callAndCall", "function", "other");

} // namespace subpixel::cc::message
