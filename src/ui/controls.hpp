// A lab's controls, made from the declarations of its parameters.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/context.hpp"

namespace subpixel::ui {

// The names of the parameters to offer. Without a list, all are.
using ControlList = std::optional<std::vector<std::string>>;

// Lays them out downward from the top of `area`, and returns the height used.
double draw_controls(Context& ui, Rect area, const ControlList& offered);

} // namespace subpixel::ui
