// A box whose sides stand for ranges of numbers, with y upward.
#pragma once

#include <vector>

#include "ui/context.hpp"

namespace subpixel::ui {

struct Plot {
  Rect box;
  Range x;
  Range y;

  [[nodiscard]] Vec at(double across, double up) const {
    return box.at((across - x.min) / (x.max - x.min), (y.max - up) / (y.max - y.min));
  }
  [[nodiscard]] double x_at(Vec place) const {
    return x.min + (x.max - x.min) * (box.clamp(place).x - box.left) / box.width;
  }

  // A dashed line across the box, with its number to the left or below.
  void mark_x(Context& ui, double across, std::string_view label) const;
  void mark_y(Context& ui, double up, std::string_view label) const;
};

// The largest square in the middle of the box.
[[nodiscard]] Rect square_within(Rect box);

} // namespace subpixel::ui
