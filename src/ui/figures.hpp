// Titled cards for a panel's tables and plots, as many to a row as fit.
#pragma once

#include <functional>
#include <vector>

#include "ui/context.hpp"

namespace subpixel::ui {

struct Figure {
  // Its key is LAB.figures.ID, and lessons name the figure by that ID.
  Text title;
  double least_width = 0;
  std::function<void(Rect inside)> draw;
  double height = 156;
};

// Lays them out downward from the top of `area`, and returns the height used. With `one_row`, tabs
// choose the row that is shown.
double draw_figures(Context& ui, Rect area, const std::vector<Figure>& figures, bool one_row);

} // namespace subpixel::ui
