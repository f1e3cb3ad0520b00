#include "labs/stick/panel_game.hpp"

#include "base/number_text.hpp"
#include "ui/plot.hpp"
#include "ui/table.hpp"

namespace subpixel::stick {
namespace {

using ui::Rect;

std::string in_degrees(double angle) {
  return std::isnan(angle) ? "–" : format_fixed(angle, 1) + "°";
}

void draw_triangles(ui::Context& ui, Rect box, const Model& model) {
  const Setup& setup = model.setup();
  const double radius = setup.stick.radius;
  const double full = setup.full_input() * setup.divisor;
  const Range range{0, std::max(radius, full) + 2};
  const ui::Plot plot{square_within(box), range, range};
  const auto at = [&plot](Point point) { return plot.at(point.x, point.y); };

  std::vector<ui::Vec> gate;
  for (int degrees = 0; degrees <= 90; degrees += 5) {
    gate.push_back(at(Point::polar(to_radians(degrees), radius)));
  }
  ui.paint.polyline(gate, ui.colors.blue, 1.5);
  ui.paint.line(plot.at(0, 0), plot.at(range.max, 0), ui.colors.muted);
  ui.paint.line(plot.at(0, 0), plot.at(0, range.max), ui.colors.muted);
  ui.paint.dashed_line(plot.at(full, 0), plot.at(full, range.max), ui.colors.orange);
  const double cut = std::min(setup.cut * setup.divisor, range.max);
  ui.paint.dashed_line(plot.at(0, cut), plot.at(range.max, cut), ui.colors.pink);

  ui.paint.line(plot.at(0, 0), plot.at(full, cut), ui.colors.pink, 2);
  if (ui.shows("fullAngle") && !std::isnan(model.full_angle())) {
    const ui::Vec end = at(Point::polar(to_radians(model.full_angle()), radius));
    ui.paint.line(plot.at(0, 0), end, ui.colors.orange, 2);
    ui.paint.disc(end, 3, ui.colors.orange);
  }
}

} // namespace

void draw_pipeline(ui::Context& ui, Rect box, const Model& model) {
  const Setup& setup = model.setup();
  const StickValue value = model.value();
  const auto both = [](Point point, int decimals) {
    return std::vector{format_fixed(point.x, decimals), format_fixed(point.y, decimals)};
  };
  const auto after = [&](Pipeline stages) {
    return both({pipeline_input(value.x, stages), pipeline_input(value.y, stages)}, 4);
  };
  std::vector<ui::TableRow> rows{
      {"", {"x", "y"}, ui.colors.muted},
      {translate(tr("stick.panel.stickValue")), both(value.point(), 0)},
      {"÷ " + format_number(setup.divisor), after({setup.divisor, INFINITY, 0})},
      {translate(tr("stick.panel.clamp")), after({setup.divisor, setup.limit, 0})},
      {translate(tr("stick.panel.cut")), after(setup.pipeline()), ui.colors.accent}};
  if (!setup.written_inputs.empty()) {
    rows.back().color = 0;
    rows.push_back({translate(your_code), both(setup.input_of(value), 4), ui.colors.accent});
  }
  if (model.thumb() != value.point()) {
    rows.insert(rows.begin() + 1,
                {translate(tr("stick.panel.thumb")), both(model.thumb(), 0), ui.colors.muted});
  }
  draw_table(ui, box, rows);
}

void draw_curve(ui::Context& ui, Rect box, const Model& model) {
  const Setup& setup = model.setup();
  const double top = std::max(1.0, setup.full_input());
  box.cut_bottom(15);
  box.cut_left(18);
  const ui::Plot plot{box.inset(4, 4), {0, most}, {0, top}};
  plot.mark_y(ui, setup.cut, format_number(setup.cut, 2));
  if (setup.limit <= top) {
    plot.mark_y(ui, setup.limit, format_number(setup.limit, 2));
  }
  const double saturation = std::ceil(setup.divisor * setup.limit);
  for (const double value : {static_cast<double>(setup.least_live_value()), saturation}) {
    if (value <= most) {
      plot.mark_x(ui, value, format_number(value));
    }
  }

  std::vector<ui::Vec> curve;
  for (int value = 0; value <= most; value++) {
    curve.push_back(plot.at(value, std::max(0.0, setup.input_of(value))));
  }
  ui.paint.polyline(curve, ui.colors.blue, 2);
  const auto mark = [&ui](ui::Vec place, const char* name, double half_width) {
    const Rect pill{place.x - half_width, place.y - 7, 2 * half_width, 14};
    ui.paint.fill(pill, ui.colors.accent, 7);
    ui.paint.text({pill.left, pill.top - 1, pill.width, pill.height}, name,
                  {.color = ui.colors.on_accent, .align = ui::Align::middle, .size = 11});
  };
  const ui::Vec of_x = curve[static_cast<size_t>(std::abs(model.value().x))];
  const ui::Vec of_y = curve[static_cast<size_t>(std::abs(model.value().y))];
  if ((of_x - of_y).length() < 12) {
    mark((of_x + of_y) * 0.5, "x, y", 13);
  } else {
    mark(of_x, "x", 7);
    mark(of_y, "y", 7);
  }
}

void draw_angles(ui::Context& ui, Rect box, const Model& model) {
  const Setup& setup = model.setup();
  draw_triangles(ui, box.cut_left(std::min(box.height, box.width * 0.38)), model);
  box.cut_left(10);

  const auto formula = [&](const char* function, double above, double below, double angle,
                           ui::Rgba color) {
    ui.paint.text(box.cut_top(20),
                  fill_in("{0}({1}/{2}) = {3}", {function, format_number(above, 3),
                                                 format_number(below, 3), in_degrees(angle)}),
                  {color, ui::Align::left, ui::Face::mono, 12});
  };
  draw_caption(ui, box.cut_top(18), translate(tr("stick.panel.least")));
  formula("atan", setup.cut, setup.full_input(), model.least_angle(), ui.colors.pink);
  draw_caption(
      ui, box.cut_top(18),
      translate(tr("stick.panel.inWholeValues", "value"), {in_degrees(model.least_whole_angle())}));
  if (!ui.shows("fullAngle")) {
    return;
  }
  box.cut_top(16);
  draw_caption(ui, box.cut_top(18), translate(tr("stick.panel.full")));
  formula(ui.values.is_on("asin") ? "asin" : "acos", setup.divisor * setup.limit,
          setup.stick.radius, model.full_angle(), ui.colors.orange);
}

} // namespace subpixel::stick
