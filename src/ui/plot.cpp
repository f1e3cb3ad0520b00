#include "ui/plot.hpp"

#include "ui/table.hpp"

namespace subpixel::ui {

void Plot::mark_x(Context& ui, double across, std::string_view label) const {
  const Vec foot = at(across, y.min);
  ui.paint.dashed_line(foot, at(across, y.max), ui.colors.rule);
  draw_caption(ui, {foot.x - 24, foot.y + 1, 48, 14}, label, Align::middle);
}

void Plot::mark_y(Context& ui, double up, std::string_view label) const {
  const Vec start = at(x.min, up);
  ui.paint.dashed_line(start, at(x.max, up), ui.colors.rule);
  draw_caption(ui, {start.x - 44, start.y - 7, 40, 14}, label, Align::right);
}

Rect square_within(Rect box) {
  return Rect::around(box.middle(), std::min(box.width, box.height) / 2);
}

} // namespace subpixel::ui
