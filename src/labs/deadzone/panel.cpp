#include "ui/panel.hpp"

#include <memory>

#include "labs/common/panel_sticks.hpp"
#include "labs/deadzone/panel_figures.hpp"
#include "labs/deadzone/panel_plain.hpp"

namespace subpixel::deadzone {
namespace {

using ui::Align;
using ui::Rect;

void label_traces(ui::Context& ui, const ui::Stage& stage) {
  // The oldest part of the traces passes behind the words.
  ui.paint.fill(stage.box_of({4, 121, 50, 9}), to_rgba(ink::grid));
  ui.paint.fill(stage.box_of({4, 148, 64, 9}), to_rgba(ink::grid));
  stage.label({6, 121, 60, 9}, translate(tr("deadzone.panel.overTime")), ink::violet);
  stage.label({6, 148, 40, 9}, translate(tr("deadzone.panel.raw")), ink::white);
  stage.label({32, 148, 60, 9}, translate(tr("deadzone.panel.processed")), ink::orange);
}

void label_field(const ui::Context& ui, const ui::Stage& stage, const Model& model) {
  const Survey::Phase phase = model.survey().phase();
  const Rect heading{126, 6, 109, 10};
  if (phase == Survey::Phase::rim || phase == Survey::Phase::rest) {
    stage.label(heading,
                translate(phase == Survey::Phase::rim ? tr("deadzone.panel.roll")
                                                      : tr("deadzone.panel.letGo")),
                ink::white, Align::middle);
  } else if (ui.shows("parking")) {
    stage.label(
        heading,
        translate(tr("deadzone.panel.park", "count"), {std::to_string(model.course().parked())}),
        ink::violet, Align::middle);
  }
}

void steer(ui::Context& ui, Point offset) {
  ui.input.raw = pointer_at(offset);
  if (ui.session.is_playing()) {
    return;
  }
  // A paused lab reads no input. A stick that springs back needs it to play; any other stays put.
  if (ui.values.choice<Thumb>("thumb") == Thumb::rest) {
    ui.session.set_playing(true);
  } else {
    ui.change(held_at(ui.values, offset.length(), to_degrees(offset.angle())));
  }
}

class Panel final : public ui::Panel {
public:
  void draw_over_screen(ui::Context& ui, ui::Stage& stage) override {
    const auto& model = ui::model_of<Model>(ui);
    if (const auto offset = held_point(ui, stage, "stick", {0, 0, 121, 121}, shown_plane(ui))) {
      steer(ui, *offset);
    }
    if (ui.shows("traces")) {
      label_traces(ui, stage);
    } else {
      draw_plain_stick(ui, stage, model, scratch_);
    }
    if (!ui.shows("parking")) {
      draw_plain_field(ui, stage, model.course());
    }
    label_field(ui, stage, model);
    place_pad_status(ui, stage);
  }

  std::vector<ui::Figure> figures(ui::Context& ui, double /*width*/) override {
    const auto& model = ui::model_of<Model>(ui);
    return {
        {tr("deadzone.figures.numbers"), 185, [&](Rect box) { draw_numbers(ui, box, model); }},
        {tr("deadzone.figures.curve"), 160, [&](Rect box) { draw_curve(ui, box, model); }},
        {tr("deadzone.figures.survey"), 185,
         [&](Rect box) { draw_survey(ui, box, model.survey()); }},
        {tr("deadzone.figures.outputs"), 140, [&](Rect box) { draw_outputs(ui, box, model); }},
    };
  }

private:
  Screen scratch_;
};

} // namespace

std::unique_ptr<ui::Panel> make_panel() {
  return std::make_unique<Panel>();
}

} // namespace subpixel::deadzone
