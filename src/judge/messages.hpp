#pragma once

#include "base/text.hpp"

namespace subpixel::judge::message {

inline constexpr Text never_returns = tr("judge.neverReturns");
inline constexpr Text too_slow = tr("judge.tooSlow", "limit");
inline constexpr Text floating_point = tr("judge.floatingPoint");
inline constexpr Text needs_integers = tr("judge.needsIntegers", "line");

inline constexpr Text passes = tr("judge.passes", "count");
inline constexpr Text never_set = tr("judge.neverSet", "name");
inline constexpr Text stops = tr("judge.stops", "call");
inline constexpr Text differs = tr("judge.differs", "call", "result", "wanted");

inline constexpr Text lines_pass = tr("judge.linesPass", "count");
inline constexpr Text pixel_misplaced = tr("judge.pixelMisplaced", "call", "pixel", "wanted");
inline constexpr Text pixel_beyond = tr("judge.pixelBeyond", "call", "pixel");
inline constexpr Text pixel_missing = tr("judge.pixelMissing", "call", "pixel");
inline constexpr Text pixel_doubled = tr("judge.pixelDoubled", "call", "pixel", "other");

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
