// A magnified piece of the screen, with the true line over its pixels.
#pragma once

#include "labs/line/model.hpp"
#include "ui/context.hpp"

namespace subpixel::line {

struct Grid {
  ui::Rect box;
  double cell = 1; // the side of one GBA pixel
  ui::Vec focus;   // the GBA coordinates at the middle of the box

  [[nodiscard]] ui::Vec to_canvas(ui::Vec on_screen) const {
    return box.middle() + (on_screen - focus) * cell;
  }
  [[nodiscard]] ui::Vec to_screen(ui::Vec on_canvas) const {
    return focus + (on_canvas - box.middle()) * (1 / cell);
  }
};

[[nodiscard]] inline ui::Vec place_of(int x, int y) {
  return {static_cast<double>(x), static_cast<double>(y)};
}

// The pixel being drawn, or the start where there is none.
[[nodiscard]] ui::Vec pen_place(const Model& model);

void draw_grid(ui::Context& ui, const Grid& grid, const Model& model);

// Points at the line's end, and stops `short_by` before it.
void draw_arrowhead(ui::Context& ui, const Grid& grid, const Line& ends, double short_by);

// Numbers the columns and rows along the top and left edges.
void draw_grid_numbers(ui::Context& ui, const Grid& grid);

} // namespace subpixel::line
