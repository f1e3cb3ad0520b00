#include "ui/table.hpp"

#include "base/number_text.hpp"

namespace subpixel::ui {

void draw_table(Context& ui, Rect box, const std::vector<TableRow>& rows) {
  const TextStyle label_style{.color = ui.colors.text, .size = 12};
  double label_width = 0;
  for (const TableRow& row : rows) {
    label_width = std::max(label_width, ui.paint.text_width(row.label, label_style));
  }

  const double row_height = std::min(22.0, box.height / static_cast<double>(rows.size()));
  for (const TableRow& row : rows) {
    Rect strip = box.cut_top(row_height);
    ui.paint.text(strip.cut_left(label_width + 1), row.label, label_style);
    const double cell_width = strip.width / static_cast<double>(row.cells.size());
    for (const std::string& words : row.cells) {
      Rect cell = strip.cut_left(cell_width);
      cell.cut_left(6);
      ui.paint.text(cell, words,
                    {row.color != 0 ? row.color : ui.colors.text, Align::right, Face::mono, 12});
    }
  }
}

void draw_share(Context& ui, Rect& box, const std::string& label, double share, Rgba color) {
  draw_table(ui, box.cut_top(20), {{label, {format_percent(share)}}});
  Rect bar = box.cut_top(12).inset(0, 3);
  ui.paint.fill(bar, ui.colors.rule, 3);
  if (share > 0) {
    ui.paint.fill(bar.cut_left(bar.width * share), color, 3);
  }
}

void draw_caption(Context& ui, Rect box, std::string_view words, Align align) {
  ui.paint.text(box, words, {.color = ui.colors.muted, .align = align, .size = 11});
}

} // namespace subpixel::ui
