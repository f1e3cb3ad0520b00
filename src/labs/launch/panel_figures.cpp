#include "labs/launch/panel_figures.hpp"

#include "base/number_text.hpp"
#include "labs/common/panel_sticks.hpp"
#include "ui/plot.hpp"
#include "ui/table.hpp"

namespace subpixel::launch {
namespace {

using ui::Rect;

std::string percent_text(std::optional<int> percent) {
  return percent ? std::to_string(*percent) : "–";
}

// Their rule is for launches that KO off the top.
void draw_players_rule(ui::Context& ui, Rect box, const Model& model) {
  if (model.thrown().degrees < 60) {
    return;
  }
  const bool say_sideways = model.thrown().degrees > 78.5;
  // A hold that gains less than two points on sideways is not worth calling a diagonal.
  const HoldSurvey& survey = model.survey();
  const bool is_sideways = survey.ko_damage(survey.best_hold()) - survey.ko_damage(0) < 2;
  const bool agrees = say_sideways == is_sideways;
  draw_caption(ui, box.cut_top(box.height / 2),
               translate(tr("launch.panel.playersSay", "direction"),
                         {translate(say_sideways ? tr("launch.panel.sideways")
                                                 : tr("launch.panel.diagonal"))}));
  ui.paint.text(box, translate(agrees ? tr("launch.panel.agrees") : tr("launch.panel.disagrees")),
                {.color = agrees ? ui.colors.blue : ui.colors.pink, .size = 12});
}

} // namespace

void draw_around(ui::Context& ui, Rect box, const Model& model) {
  const HoldSurvey& survey = model.survey();
  const double at_rest = model.thrown().ko_damage({});
  Range range{at_rest - 2, at_rest + 2};
  for (int degrees = 0; degrees < 360; degrees++) {
    range = {std::min(range.min, survey.ko_damage(degrees)),
             std::max(range.max, survey.ko_damage(degrees))};
  }
  box.cut_bottom(15);
  box.cut_left(24);
  const ui::Plot plot{box.inset(4, 5), {-180, 180}, range};
  for (int degrees = -180; degrees <= 180; degrees += 45) {
    plot.mark_x(ui, degrees, arrow_toward(degrees));
  }
  plot.mark_y(ui, range.max, format_number(std::ceil(range.max)));
  plot.mark_y(ui, range.min, format_number(std::ceil(range.min)));
  ui.paint.dashed_line(plot.at(-180, at_rest), plot.at(180, at_rest), ui.colors.blue);

  std::vector<ui::Vec> curve;
  for (int degrees = -180; degrees <= 180; degrees++) {
    curve.push_back(plot.at(degrees, survey.ko_damage(degrees)));
  }
  ui.paint.polyline(curve, ui.colors.text, 1.5);
  ui.paint.ring(plot.at(survey.best_hold(), survey.ko_damage(survey.best_hold())), 5,
                ui.colors.accent, 2);
  const ui::Vec now =
      plot.at(to_degrees(model.hold().point().angle()), model.thrown().ko_damage(model.hold()));
  ui.paint.disc(plot.box.inset(0, -5).clamp(now), 3.5, ui.colors.orange);

  const ui::Grip grip = ui.grip("surface:holds", box);
  if (grip.is_held) {
    const double angle = to_radians(std::round(plot.x_at(grip.pointer)));
    ui.change(stick_edits(ui.values, model.stick().pushed(angle).point()));
  }
}

void draw_holds(ui::Context& ui, Rect box, const Model& model) {
  const int best_hold = model.survey().best_hold();
  const auto row = [](std::string label, std::optional<int> percent, ui::Rgba color) {
    return ui::TableRow{std::move(label), {percent_text(percent) + (percent ? "%" : "")}, color};
  };
  draw_players_rule(ui, box.cut_bottom(36), model);
  draw_table(
      ui, box,
      {row(translate(tr("launch.panel.thisHold")), model.thrown().ko_percent(model.hold()),
           ui.colors.orange),
       row(translate(tr("launch.panel.noHold")), model.thrown().ko_percent({}), ui.colors.blue),
       row(translate(tr("launch.panel.sideways")), model.ko_percent_toward(0), 0),
       row(translate(tr("launch.panel.exactDiagonal")), model.ko_percent_toward(-45), 0),
       row(translate(tr("launch.panel.best", "angle"), {std::to_string(best_hold) + "°"}),
           model.ko_percent_toward(best_hold), ui.colors.accent)});
}

void draw_comparison(ui::Context& ui, Rect box, const Model& model) {
  std::vector<ui::TableRow> rows{
      {"",
       {translate(tr("launch.panel.model")), translate(tr("launch.panel.measured"))},
       ui.colors.muted}};
  for (const MeasuredStick& each : measured_sticks) {
    const bool is_modelled = each.diagonal != 0;
    rows.push_back(
        {translate(each.name),
         {is_modelled ? percent_text(Throw{}.ko_percent({each.diagonal, -each.diagonal})) : "–",
          each.ko_percent != 0 ? std::to_string(each.ko_percent) : "–"},
         is_modelled && each.kind == model.stick().kind ? ui.colors.orange : 0});
  }
  draw_table(ui, box, rows);
}

} // namespace subpixel::launch
