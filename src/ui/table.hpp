// Text inside a figure.
#pragma once

#include <string>
#include <vector>

#include "ui/context.hpp"

namespace subpixel::ui {

struct TableRow {
  std::string label;
  std::vector<std::string> cells;
  Rgba color = 0; // of the cells; the text colour if left out
};

// Labels on the left, then right-aligned numbers in columns of equal width.
void draw_table(Context& ui, Rect box, const std::vector<TableRow>& rows);

// A label, a percentage and a bar, cut off the top of the box.
void draw_share(Context& ui, Rect& box, const std::string& label, double share, Rgba color);

// A small muted label, for an axis or a note.
void draw_caption(Context& ui, Rect box, std::string_view words, Align align = Align::left);

} // namespace subpixel::ui
