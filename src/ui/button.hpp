#pragma once

#include "ui/context.hpp"

namespace subpixel::ui {

// A filled button with an HTML twin. Returns whether it was pressed.
[[nodiscard]] bool button(Context& ui, const std::string& name, Rect box, const std::string& label);

} // namespace subpixel::ui
