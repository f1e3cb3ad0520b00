#pragma once

#include <optional>
#include <string>

#include "ui/context.hpp"

namespace subpixel::ui {

// Positions run from 0 to 1. The track is filled from `origin` to `position`.
// Returns the position that the user is asking for, if any.
std::optional<double> slider(Context& ui, const std::string& id, Rect box, double position,
                             double origin = 0);

} // namespace subpixel::ui
