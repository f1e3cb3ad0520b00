// A lab's controls, made from the declarations of its parameters.
#pragma once

#include <vector>

#include "ui/context.hpp"

namespace subpixel::ui {

struct Control {
  const Parameter* parameter = nullptr;
  // For a choice, those on show.
  std::vector<const Option*> options;
  bool is_compact = false;
};

// Those that are on offer, and apply to the present settings.
[[nodiscard]] std::vector<Control> controls_on_show(const Context& ui);

[[nodiscard]] double height_of_controls(std::span<const Control> controls, double width);

// Lays them out downward from the top of `area`.
void draw_controls(Context& ui, Rect area, std::span<const Control> controls);

} // namespace subpixel::ui
