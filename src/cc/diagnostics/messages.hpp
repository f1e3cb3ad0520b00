#pragma once

#include "base/text.hpp"

namespace subpixel::cc::message {

inline constexpr Text string_in_char = tr("diagnostics.stringInChar", "name");
inline constexpr Text needs_volatile = tr("diagnostics.needsVolatile", "register");
inline constexpr Text assigns_in_test = tr("diagnostics.assignsInTest");
inline constexpr Text empty_branch = tr("diagnostics.emptyBranch");
inline constexpr Text compares_for_nothing = tr("diagnostics.comparesForNothing");
inline constexpr Text lone_name = tr("diagnostics.loneName", "name");
inline constexpr Text comparison_comes_first =
    tr("diagnostics.comparisonComesFirst", "operator", "comparison");
inline constexpr Text bits_in_logical_and = tr("diagnostics.bitsInLogicalAnd");
inline constexpr Text chained_comparison = tr("diagnostics.chainedComparison");
inline constexpr Text compares_addresses = tr("diagnostics.comparesAddresses", "operator");
inline constexpr Text swapped_sign = tr("diagnostics.swappedSign", "sign");
inline constexpr Text empty_loop = tr("diagnostics.emptyLoop");
inline constexpr Text idle_loop = tr("diagnostics.idleLoop");
inline constexpr Text changed_and_used = tr("diagnostics.changedAndUsed", "name");
inline constexpr Text call_and_use = tr("diagnostics.callAndUse", "name", "function");
inline constexpr Text call_and_call = tr("diagnostics.callAndCall", "function", "other");

} // namespace subpixel::cc::message
