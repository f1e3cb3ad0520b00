#pragma once

#include "base/text.hpp"

namespace subpixel::judge::message {

inline constexpr Text never_returns = tr("judge.neverReturns");
inline constexpr Text too_slow = tr("judge.tooSlow", "limit");

inline constexpr Text uses_floating_point = tr("judge.usesFloatingPoint", "line");
inline constexpr Text uses_division = tr("judge.usesDivision", "line");
inline constexpr Text uses_multiplication = tr("judge.usesMultiplication", "line");
inline constexpr Text uses_loop = tr("judge.usesLoop", "line");
inline constexpr Text uses_function = tr("judge.usesFunction", "line", "name");
inline constexpr Text not_counted = tr("judge.notCounted");
inline constexpr Text over_budget = tr("judge.overBudget", "call", "cycles", "limit");

inline constexpr Text passes = tr("judge.passes", "count");
inline constexpr Text never_set = tr("judge.neverSet", "name");
inline constexpr Text stops = tr("judge.stops", "call");
inline constexpr Text differs = tr("judge.differs", "call", "result", "wanted");
inline constexpr Text empty_text = tr("judge.emptyText", "call", "result", "wanted");
inline constexpr Text ends_for_zero = tr("judge.endsForZero", "call", "result", "wanted");
inline constexpr Text leaves_out = tr("judge.leavesOut", "call", "name");

inline constexpr Text line_differs = tr("judge.lineDiffers", "call", "number", "text", "wanted");
inline constexpr Text wide_space = tr("judge.wideSpace", "call", "number", "text", "wanted");
inline constexpr Text no_wide_space = tr("judge.noWideSpace", "call", "number", "text", "wanted");
inline constexpr Text look_alike = tr("judge.lookAlike", "call", "number", "text", "wanted");
inline constexpr Text line_missing = tr("judge.lineMissing", "call", "number", "text");
inline constexpr Text line_extra = tr("judge.lineExtra", "call", "number", "text");

inline constexpr Text pixels_pass = tr("judge.pixelsPass", "count");
inline constexpr Text pixel_misplaced = tr("judge.pixelMisplaced", "call", "pixel", "wanted");
inline constexpr Text pixel_extra = tr("judge.pixelExtra", "call", "pixel");
inline constexpr Text pixel_missing = tr("judge.pixelMissing", "call", "pixel");
inline constexpr Text black_extra = tr("judge.blackExtra", "call", "pixel");
inline constexpr Text black_missing = tr("judge.blackMissing", "call", "pixel");
inline constexpr Text pixel_color = tr("judge.pixelColor", "call", "pixel", "color", "wanted");

inline constexpr Text points_pass = tr("judge.pointsPass", "count");
inline constexpr Text outside_disc = tr("judge.outsideDisc", "number", "point", "distance");
inline constexpr Text off_sphere = tr("judge.offSphere", "number", "point", "distance");
inline constexpr Text points_repeat = tr("judge.pointsRepeat", "count", "distinct");
inline constexpr Text lopsided = tr("judge.lopsided", "share", "area", "axis");
inline constexpr Text inner_share = tr("judge.innerShare", "share", "area");
inline constexpr Text cap_share = tr("judge.capShare", "share", "area");
inline constexpr Text axis_share = tr("judge.axisShare", "share", "area", "axis");
inline constexpr Text points_on_curve = tr("judge.pointsOnCurve");
inline constexpr Text points_fall_short = tr("judge.pointsFallShort", "distance");
inline constexpr Text uneven = tr("judge.uneven", "regions", "chiSquare");

} // namespace subpixel::judge::message
