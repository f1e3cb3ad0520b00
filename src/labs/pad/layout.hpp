// Where the parts of a controller are on the GBA screen, for the picture and the panel.
#pragma once

#include "kernels/buttons.hpp"
#include "labs/common/plane.hpp"

namespace subpixel::pad {

struct Cell {
  int left;
  int top;
  int width;
  int height;
};

// The list of controllers has all the rest.
constexpr size_t most_buttons_shown = 32;
constexpr size_t most_axes_shown = 10;

constexpr Cell stick_cell{4, 57, 67, 67};
constexpr Plane stick_plane{37, 90, 62};
constexpr Cell history_cell{4, 140, 232, 16};

[[nodiscard]] Cell button_cell(size_t button, size_t count);
[[nodiscard]] Cell axis_cell(size_t axis, size_t count);
[[nodiscard]] Cell switch_cell(Position position);

} // namespace subpixel::pad
