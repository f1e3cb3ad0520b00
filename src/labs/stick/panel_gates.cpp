#include "labs/stick/panel_gates.hpp"

#include "base/number_text.hpp"
#include "labs/common/panel_sticks.hpp"
#include "ui/plot.hpp"
#include "ui/table.hpp"

namespace subpixel::stick {
namespace {

using ui::Rect;

// The measured outline has a corner at every 11.25°.
constexpr size_t own_diagonal = GateOutline{}.size() / 8;

} // namespace

void draw_corner(ui::Context& ui, Rect box, const Model& model) {
  constexpr Range shown{70, 132};
  const ui::Plot plot{box.cut_left(std::min(box.height, box.width - 78)), shown, shown};
  const auto at = [&plot](Point point) { return plot.at(point.x, point.y); };
  const double full = model.setup().full_input() * model.setup().divisor;

  ui.paint.fill(plot.box, ui.colors.surface);
  ui.paint.push_clip(plot.box);
  ui.paint.dashed_line(plot.at(full, shown.min), plot.at(full, full), ui.colors.orange);
  ui.paint.dashed_line(plot.at(shown.min, full), plot.at(full, full), ui.colors.orange);
  std::vector<ui::Vec> outline;
  for (const Point corner : model.own_gate()) {
    outline.push_back(at(corner));
  }
  ui.paint.polyline(outline, ui.colors.green, 2);
  const auto draw_rim = [&](const GameStick& stick, ui::Rgba color, double thickness) {
    outline.clear();
    for (int degrees = 20; degrees <= 70 && stick.kind != StickKind::remote; degrees += 5) {
      outline.push_back(at(stick.rim(to_radians(degrees))));
    }
    ui.paint.polyline(outline, color, thickness);
  };
  for (const MeasuredStick& each : measured_sticks) {
    if (each.diagonal != 0) {
      draw_rim({.kind = each.kind}, ui.colors.muted, 1);
    }
  }
  draw_rim(model.setup().stick, ui.colors.blue, 2.5);
  ui.paint.pop_clip();

  // The table runs from the least to the most, so the lines to the names do not cross.
  const double height = box.height / (measured_sticks.size() - 1);
  box.cut_left(8);
  for (const MeasuredStick& each : measured_sticks) {
    if (each.diagonal != 0) {
      const Rect name = box.cut_bottom(height);
      const bool is_chosen = each.kind == model.setup().stick.kind;
      const ui::Rgba color = is_chosen ? ui.colors.blue : ui.colors.text;
      const ui::Vec corner = plot.at(each.diagonal, each.diagonal);
      ui.paint.line(corner, name.at(0, 0.5) - ui::Vec{2, 0}, ui::faded(ui.colors.muted, 0.35));
      ui.paint.disc(corner, 2.5, color);
      ui.paint.text(name, translate(each.name), {.color = color, .size = 11});
    }
  }
}

void draw_diagonals(ui::Context& ui, Rect box, const Model& model) {
  const auto row = [&](const Text& name, int value, ui::Rgba color) {
    return ui::TableRow{
        translate(name),
        {std::to_string(value), format_fixed(pipeline_input(value, model.setup().pipeline()), 4)},
        color};
  };
  std::vector<ui::TableRow> rows;
  for (const MeasuredStick& each : measured_sticks) {
    if (each.diagonal != 0) {
      rows.push_back(row(each.name, each.diagonal,
                         each.kind == model.setup().stick.kind ? ui.colors.blue : 0));
    }
  }
  const std::vector<Point> own = model.own_gate();
  if (own.empty()) {
    draw_caption(ui, box.cut_bottom(18), translate(tr("stick.panel.notMeasured")));
  } else {
    rows.push_back(
        row(model.is_own_gate_real() ? tr("stick.panel.yours") : tr("stick.panel.virtualPad"),
            GameStick{}.reported(own[own_diagonal].x), ui.colors.green));
  }
  draw_table(ui, box, rows);
}

void draw_close_up(ui::Context& ui, Rect box, const Model& model) {
  constexpr int half = 7;
  GameStick steady = model.setup().stick;
  steady.has_wobble = false;
  steady.flaws.noise = 0;
  const auto [middle_x, middle_y] = steady.read(model.thumb());
  const auto around = [](int middle) { return Range{middle - half - 0.5, middle + half + 0.5}; };

  box.cut_bottom(15);
  const ui::Plot plot{square_within(box), around(middle_x), around(middle_y)};
  plot.mark_x(ui, middle_x, std::to_string(middle_x));
  plot.mark_y(ui, middle_y, std::to_string(middle_y));
  for (int y = middle_y - half; y <= middle_y + half; y++) {
    for (int x = middle_x - half; x <= middle_x + half; x++) {
      if (steady.reported(x) == x && steady.reported(y) == y) {
        ui.paint.fill(Rect::around(plot.at(x, y), 1), ui.colors.muted);
      }
    }
  }
  const auto place_at = [&](int frame) {
    return plot.box.clamp(plot.at(model.value_at(frame).x, model.value_at(frame).y));
  };
  const int now = ui.session.timeline().frame();
  for (int frame = 0; frame < now; frame += Model::frames_a_landing) {
    ui.paint.disc(place_at(frame), 3, ui::faded(ui.colors.orange, 0.5));
  }
  ui.paint.ring(place_at(now), 5, ui.colors.accent, 2);
}

void draw_spread(ui::Context& ui, Rect box, const Model& model) {
  const int count = ui.session.timeline().frame() + 1;
  Point lowest = model.value().point();
  Point highest = lowest;
  Point sum;
  for (int frame = 0; frame < count; frame++) {
    const Point value = model.value_at(frame).point();
    lowest = {std::min(lowest.x, value.x), std::min(lowest.y, value.y)};
    highest = {std::max(highest.x, value.x), std::max(highest.y, value.y)};
    sum = sum + value;
  }
  const auto row = [](const Text& label, Point point) {
    return ui::TableRow{translate(label), {format_number(point.x, 1), format_number(point.y, 1)}};
  };
  draw_table(ui, box,
             {{"", {"x", "y"}, ui.colors.muted},
              row(tr("stick.panel.highest"), highest),
              row(tr("stick.panel.mean"), sum * (1.0 / count)),
              row(tr("stick.panel.lowest"), lowest)});
}

void draw_holds(ui::Context& ui, Rect box, const Model& model) {
  const Setup& setup = model.setup();
  const auto row = [&](std::string label, StickValue value, bool should_be_level) {
    const Point input = setup.input_of(value);
    return ui::TableRow{std::move(label),
                        {format_fixed(input.x, 4), format_fixed(input.y, 4)},
                        should_be_level && input.y != 0 ? ui.colors.pink : 0};
  };
  std::vector<ui::TableRow> rows{
      {"", {"X", "Y"}, ui.colors.muted},
      row(translate(tr("stick.panel.letGo")), setup.stick.read({}), true)};
  for (const int degrees : {90, 45, 0, -45}) {
    rows.push_back(
        row(arrow_toward(degrees), setup.stick.pushed(to_radians(degrees)), degrees == 0));
  }
  draw_table(ui, box, rows);
}

} // namespace subpixel::stick
