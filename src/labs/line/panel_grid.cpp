#include "labs/line/panel_grid.hpp"

namespace subpixel::line {
namespace {

using ui::Rect;
using ui::Vec;

// The pixels that the box shows at least part of.
struct Span {
  int first_x;
  int first_y;
  int last_x;
  int last_y;
};

Span visible_span(const Grid& grid) {
  const Vec first = grid.to_screen(grid.box.at(0, 0));
  const Vec last = grid.to_screen(grid.box.at(1, 1));
  const auto nearest = [](double value) { return static_cast<int>(std::lround(value)); };
  return {nearest(first.x), nearest(first.y), nearest(last.x), nearest(last.y)};
}

void draw_rules(ui::Context& ui, const Grid& grid) {
  const Span span = visible_span(grid);
  const ui::Rgba color = to_rgba(ink::grid);
  for (int x = span.first_x; x <= span.last_x; x++) {
    const double left = grid.to_canvas({x - 0.5, 0}).x;
    ui.paint.line({left, grid.box.top}, {left, grid.box.bottom()}, color);
  }
  for (int y = span.first_y; y <= span.last_y; y++) {
    const double top = grid.to_canvas({0, y - 0.5}).y;
    ui.paint.line({grid.box.left, top}, {grid.box.right(), top}, color);
  }
}

void draw_cross(ui::Context& ui, Rect box) {
  const ui::Rgba color = to_rgba(ink::background);
  ui.paint.line(box.at(0.25, 0.25), box.at(0.75, 0.75), color, 1.5);
  ui.paint.line(box.at(0.25, 0.75), box.at(0.75, 0.25), color, 1.5);
}

} // namespace

Vec pen_place(const Model& model) {
  if (model.drawing().dots.empty()) {
    return place_of(model.drawing().ends.x0, model.drawing().ends.y0);
  }
  const Dot& dot = model.drawing().dots[model.now().dot];
  return place_of(dot.x, dot.y);
}

void draw_grid(ui::Context& ui, const Grid& grid, const Model& model) {
  constexpr double smallest_ruled_cell = 7;
  const bool is_ruled = grid.cell >= smallest_ruled_cell;
  ui.paint.push_clip(grid.box);
  ui.paint.fill(grid.box, to_rgba(ink::background));
  if (is_ruled) {
    draw_rules(ui, grid);
  }

  const Span span = visible_span(grid);
  const bool marks_misplaced = ui.shows("misplaced");
  for (size_t i = 0; i < model.drawing().dots.size(); i++) {
    const Dot& dot = model.drawing().dots[i];
    if (dot.x < span.first_x || dot.x > span.last_x || dot.y < span.first_y ||
        dot.y > span.last_y) {
      continue;
    }
    const Vec middle = grid.to_canvas(place_of(dot.x, dot.y));
    const Rect cell = Rect::around(middle, grid.cell / 2 - (is_ruled ? 0.5 : 0));
    ui.paint.fill(cell, to_rgba(model.color_of(i, marks_misplaced)));
    if (is_ruled && marks_misplaced && model.drawing().is_misplaced(dot)) {
      draw_cross(ui, cell);
    }
  }

  const Line& ends = model.drawing().ends;
  const Vec from = grid.to_canvas(place_of(ends.x0, ends.y0));
  const Vec to = grid.to_canvas(place_of(ends.x1, ends.y1));
  ui.paint.line(from, to, ui::faded(to_rgba(ink::background), 0.7), is_ruled ? 4 : 2.5);
  ui.paint.line(from, to, to_rgba(ink::blue), is_ruled ? 2 : 1);
  ui.paint.pop_clip();
}

void draw_arrowhead(ui::Context& ui, const Grid& grid, const Line& ends, double short_by) {
  const Vec to = grid.to_canvas(place_of(ends.x1, ends.y1));
  const Vec way = to - grid.to_canvas(place_of(ends.x0, ends.y0));
  if (way.length() <= short_by) {
    return;
  }
  const Vec unit = way * (1 / way.length());
  const Vec tip = to - unit * short_by;
  ui.paint.push_clip(grid.box);
  // The dark edge keeps it clear of the pixels under it.
  ui.paint.arrow(tip - unit * 16, tip + unit * 2, to_rgba(ink::background), 5.5);
  ui.paint.arrow(tip - unit * 18, tip, to_rgba(ink::blue), 3.5);
  ui.paint.pop_clip();
}

void draw_grid_numbers(ui::Context& ui, const Grid& grid) {
  constexpr double room = 22;
  const int every =
      grid.cell >= room - 4 ? 1 : 5 * static_cast<int>(std::ceil(room / grid.cell / 5));
  const ui::TextStyle style{ui.colors.on_bezel, ui::Align::middle, ui::Face::mono, 10};
  const Span span = visible_span(grid);
  const Rect inside = grid.box.inset(room, room);

  for (int x = span.first_x; x <= span.last_x; x++) {
    const double middle = grid.to_canvas(place_of(x, 0)).x;
    if (x % every == 0 && middle > inside.left + 4 && middle < grid.box.right() - room / 2) {
      ui.paint.text({middle - room / 2, grid.box.top, room, 14}, std::to_string(x), style);
    }
  }
  for (int y = span.first_y; y <= span.last_y; y++) {
    const double middle = grid.to_canvas(place_of(0, y)).y;
    if (y % every == 0 && middle > inside.top && middle < grid.box.bottom() - 7) {
      ui.paint.text({grid.box.left, middle - 7, room, 14}, std::to_string(y), style);
    }
  }
}

} // namespace subpixel::line
