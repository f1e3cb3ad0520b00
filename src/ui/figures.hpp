// Titled cards for a panel's tables and plots, in as many columns as fit.
#pragma once

#include <string>
#include <vector>

#include "ui/context.hpp"

namespace subpixel::ui {

class Figures {
public:
  Figures(Context& ui, Rect area);

  // Draws the next card and returns the room inside it.
  Rect add(const Text& title);

  // The same, for a card that needs a whole row where the columns are narrow.
  Rect add_wide(const Text& title);

  [[nodiscard]] double height() const;

private:
  Rect add_spanning(const Text& title, int span);

  Context& ui_;
  Rect area_;
  int columns_;
  int next_cell_ = 0;
};

struct TableRow {
  std::string label;
  std::vector<std::string> cells;
  Rgba color = 0; // of the cells; the text colour if left out
};

// Labels on the left, then right-aligned numbers in columns of equal width.
void draw_table(Context& ui, Rect box, const std::vector<TableRow>& rows);

// A small muted label, for an axis or a note.
void draw_caption(Context& ui, Rect box, std::string_view words, Align align = Align::left);

} // namespace subpixel::ui
