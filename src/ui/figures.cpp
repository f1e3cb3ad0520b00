#include "ui/figures.hpp"

namespace subpixel::ui {
namespace {

constexpr double gap = 8;
constexpr double card_height = 156;

int columns_within(double width) {
  if (width >= 640) {
    return 3;
  }
  return width >= 290 ? 2 : 1;
}

} // namespace

Figures::Figures(Context& ui, Rect area)
    : ui_(ui), area_(area), columns_(columns_within(area.width)) {}

Rect Figures::add(const Text& title) {
  return add_spanning(title, 1);
}

Rect Figures::add_wide(const Text& title) {
  return add_spanning(title, columns_ == 2 ? 2 : 1);
}

Rect Figures::add_spanning(const Text& title, int span) {
  if (next_cell_ % columns_ + span > columns_) {
    next_cell_ += columns_ - next_cell_ % columns_;
  }
  const int row = next_cell_ / columns_;
  const double pitch = (area_.width + gap) / columns_;
  const Rect card{area_.left + pitch * (next_cell_ % columns_),
                  area_.top + (card_height + gap) * row, pitch * span - gap, card_height};
  next_cell_ += span;

  ui_.paint.fill(card, ui_.colors.sunken, 8);
  Rect inside = card.inset(10, 6);
  ui_.paint.text(inside.cut_top(20), ui_.say(title), {.color = ui_.colors.muted, .size = 12});
  return inside.inset(0, 2);
}

double Figures::height() const {
  const int rows = (next_cell_ + columns_ - 1) / columns_;
  return std::max(0.0, rows * (card_height + gap) - gap);
}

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

void draw_caption(Context& ui, Rect box, std::string_view words, Align align) {
  ui.paint.text(box, words, {.color = ui.colors.muted, .align = align, .size = 11});
}

} // namespace subpixel::ui
