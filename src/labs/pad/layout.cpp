#include "labs/pad/layout.hpp"

#include <algorithm>

namespace subpixel::pad {

Cell button_cell(size_t button, size_t count) {
  const int rows = count <= 8 ? 1 : 2;
  const int columns = std::max(6, (static_cast<int>(count) + rows - 1) / rows);
  const int width = 234 / columns;
  const int height = 32 / rows;
  const int index = static_cast<int>(button);
  return {4 + index % columns * width, 12 + index / columns * height, width - 2, height - 2};
}

Cell axis_cell(size_t axis, size_t count) {
  const int pitch = 70 / std::max(5, static_cast<int>(count));
  return {86, stick_cell.top + static_cast<int>(axis) * pitch, 51, pitch - 3};
}

Cell switch_cell(Position position) {
  const auto toward = [position](Position side) { return points_toward(position, side) ? 23 : 0; };
  return {192 + toward(Right) - toward(Left), 80 + toward(Down) - toward(Up), 21, 21};
}

} // namespace subpixel::pad
