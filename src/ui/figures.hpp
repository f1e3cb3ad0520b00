// Titled cards for a panel's tables and plots, as many to a row as fit.
#pragma once

#include <functional>
#include <vector>

#include "ui/context.hpp"

namespace subpixel::ui {

struct Figure {
  // One of those that the lab's spec declares, each with its id.
  Text title;
  double least_width = 0;
  std::function<void(Rect inside)> draw;
  double height = 156;
};

[[nodiscard]] std::string_view id_of(const Context& ui, const Figure& figure);

// With `one_row`, tabs choose the row that is shown, and this is the height with the tallest.
[[nodiscard]] double height_of_figures(const std::vector<Figure>& figures, double width,
                                       bool one_row);

// Lays them out downward from the top of `area`.
void draw_figures(Context& ui, Rect area, const std::vector<Figure>& figures, bool one_row);

} // namespace subpixel::ui
