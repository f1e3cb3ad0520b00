#include "labs/deadzone/panel_figures.hpp"

#include "base/number_text.hpp"
#include "ui/button.hpp"
#include "ui/plot.hpp"
#include "ui/table.hpp"

namespace subpixel::deadzone {
namespace {

using ui::Rect;

std::string angle_of(Point point) {
  return point == Point{} ? "–" : format_fixed(to_degrees(point.angle()), 1) + "°";
}

void draw_suggestion(ui::Context& ui, Rect box, Rect button, const Survey& survey) {
  draw_table(
      ui, box,
      {{translate(tr("deadzone.panel.atRest")), {format_fixed(survey.furthest_at_rest(), 3)}},
       {translate(tr("deadzone.panel.shortest")), {format_fixed(survey.shortest_reach(), 3)}}});
  const double inner = survey.suggested_inner();
  const double outer = survey.suggested_outer();
  if (ui.values.number("inner") == inner && ui.values.number("outer") == outer) {
    if (ui::button(ui, "measure", button, translate(tr("deadzone.panel.clear")))) {
      ui.change({{"measure", "off"}});
    }
    return;
  }
  const std::string label = translate(tr("deadzone.panel.use", "inner", "outer"),
                                      {format_number(inner), format_number(outer)});
  if (ui::button(ui, "measure", button, label)) {
    ui.change({ui.values.clamped_edit("inner", inner), ui.values.clamped_edit("outer", outer)});
  }
}

} // namespace

void draw_numbers(ui::Context& ui, Rect box, const Model& model) {
  const auto [offset, push, ball] = model.sample();
  const auto pair = [](double raw, double processed) {
    return std::vector{format_fixed(raw, 3), format_fixed(processed, 3)};
  };
  Rect headings = box.cut_top(16);
  draw_caption(ui, headings.cut_right(headings.width * 0.39),
               translate(tr("deadzone.panel.processed")), ui::Align::right);
  draw_caption(ui, headings, translate(tr("deadzone.panel.raw")), ui::Align::right);
  draw_table(ui, box,
             {{"x", pair(axes_of(offset).x, push.x)},
              {"y", pair(axes_of(offset).y, -push.y)},
              {translate(tr("deadzone.panel.length")), pair(offset.length(), push.length())},
              {translate(tr("deadzone.panel.angle")), {angle_of(offset), angle_of(push)}},
              {translate(tr("deadzone.panel.rolled")),
               {format_fixed(model.course().distance(), 1) + " px"},
               ui.colors.orange}});
}

void draw_curve(ui::Context& ui, Rect box, const Model& model) {
  const Response& response = model.response();
  const Rect dot_label = box.cut_top(14);
  box.cut_bottom(15);
  box.cut_left(10);
  const ui::Plot plot{box.inset(4, 4), {0, 0.55}, {0, 1}};
  plot.mark_y(ui, 0, "0");
  plot.mark_y(ui, 1, "1");
  // With no deadzone, the inner radius plays no part.
  const double inner = response.method == DeadzoneMethod::none ? 0 : response.inner;
  plot.mark_x(ui, inner, format_number(inner, 3));
  if (response.outer <= plot.x.max && response.outer > inner + 0.12) {
    plot.mark_x(ui, response.outer, format_number(response.outer, 3));
  }

  std::vector<ui::Vec> curve;
  for (int step = 0; step <= 110; step++) {
    const double tilt = plot.x.max * step / 110;
    curve.push_back(plot.at(tilt, response({tilt, 0}).length()));
  }
  ui.paint.polyline(curve, ui.colors.blue, 2);
  const Sample& now = model.sample();
  const ui::Vec dot = plot.at(std::min(now.offset.length(), plot.x.max), now.push.length());
  ui.paint.disc(dot, 3.5, ui.colors.orange);
  ui.paint.text(
      dot_label,
      translate(tr("deadzone.panel.point", "tilt", "length"),
                {format_fixed(now.offset.length(), 2), format_fixed(now.push.length(), 2)}),
      {.color = ui.colors.orange, .align = ui::Align::middle, .size = 12});
}

void draw_outputs(ui::Context& ui, Rect box, const Model& model) {
  constexpr int steps = 14;
  const ui::Plot plot{square_within(box.inset(0, 2)), {-1, 1}, {-1, 1}};
  for (int row = -steps; row < steps; row++) {
    for (int column = -steps; column < steps; column++) {
      const Point offset = Point{column + 0.5, row + 0.5} * (0.5 / steps);
      if (offset.length() <= 0.5) {
        const Point push = model.response()(offset);
        ui.paint.fill(Rect::around(plot.at(push.x, push.y), 1), ui.colors.blue);
      }
    }
  }
  const Point now = model.sample().push;
  ui.paint.disc(plot.at(now.x, now.y), 3.5, ui.colors.orange);
}

void draw_survey(ui::Context& ui, Rect box, const Survey& survey) {
  const Rect button = box.cut_bottom(32);
  if (survey.phase() == Survey::Phase::done) {
    draw_suggestion(ui, box, button, survey);
    return;
  }
  const bool is_off = survey.phase() == Survey::Phase::off;
  const Text step =
      survey.phase() == Survey::Phase::rim ? tr("deadzone.panel.roll") : tr("deadzone.panel.letGo");
  ui.paint.text(box.cut_top(30), translate(is_off ? tr("deadzone.panel.invitation") : step),
                {ui.colors.text});
  if (!is_off) {
    Rect bar = box.cut_top(8);
    ui.paint.fill(bar, ui.colors.rule, 4);
    ui.paint.fill(bar.cut_left(bar.width * survey.progress()), ui.colors.accent, 4);
  }
  if (ui::button(ui, "measure", button,
                 translate(is_off ? tr("deadzone.panel.measure") : tr("deadzone.panel.cancel")))) {
    ui.session.set_playing(true);
    ui.change({{"measure", is_off ? "on" : "off"}});
  }
}

} // namespace subpixel::deadzone
