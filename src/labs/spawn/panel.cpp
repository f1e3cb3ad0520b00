#include "ui/panel.hpp"

#include <memory>

#include "base/number_text.hpp"
#include "labs/common/panel_sticks.hpp"
#include "labs/spawn/model.hpp"
#include "labs/spawn/panel_figures.hpp"
#include "labs/spawn/picture.hpp"

namespace subpixel::spawn {
namespace {

using ui::Align;
using ui::Rect;

// A stick that appears wherever the screen is pressed.
void steer_by_pointer(ui::Context& ui, const ui::Stage& stage) {
  constexpr double radius = 44;
  const ui::Grip grip = ui.grip("handle:aim", stage.screen());
  if (!grip.is_held) {
    return;
  }
  const ui::Vec tilt = grip.travel * (1 / std::max(radius, grip.travel.length()));
  ui.input.raw = pointer_at(Point{tilt.x, -tilt.y} * 0.5);
  if (grip.has_begun) {
    ui.session.set_playing(true);
  }
  const ui::Vec middle = grip.pointer - grip.travel;
  ui.paint.ring(middle, radius, ui::faded(to_rgba(ink::white), 0.3), 1.5);
  ui.paint.disc(middle + tilt * radius, 9, ui::faded(to_rgba(ink::white), 0.3));
}

void label_play(ui::Context& ui, const ui::Stage& stage, const Model& model) {
  const Round& round = model.round();
  const int hits = round.tally(true).arrived + round.tally(false).arrived;
  stage.label({4, 4, 80, 10},
              translate(tr("spawn.panel.pilotScore", "score"), {std::to_string(round.score())}),
              ink::white);
  stage.label({176, 14, 60, 10}, translate(tr("spawn.panel.hits", "count"), {std::to_string(hits)}),
              ink::pink, Align::right);
  if (round.streak() > 1) {
    stage.label({4, 14, 60, 10}, "× " + std::to_string(round.streak()), ink::green);
  }
  stage.label(
      {176, 4, 60, 10},
      translate(tr("spawn.panel.seconds", "seconds"),
                {std::to_string((round.frames_left() + frames_a_second - 1) / frames_a_second)}),
      ink::violet, Align::right);
  if (!ui.session.is_playing()) {
    stage.label({4, 147, 180, 10}, translate(tr("spawn.panel.paused")), ink::white);
  } else if (!model.is_taken_over() || round.frame() < 5 * frames_a_second) {
    stage.label(
        {4, 147, 180, 10},
        translate(model.is_piloted() ? tr("spawn.panel.pilotPlays") : tr("spawn.panel.howToPlay")),
        ink::white);
  }

  const Axes axes = round.aim().axes();
  for (const Foe& foe : round.foes()) {
    const int age = round.frame() - foe.end_frame;
    if (foe.fate != Fate::shot || age >= effect_frames) {
      continue;
    }
    if (const std::optional<Point> place = in_view(axes, foe.place())) {
      const Rect box{view_plane.column(*place) - 20.0, view_plane.row(*place) - 20 - age / 3.0, 40,
                     10};
      stage.label(box, "+" + std::to_string(foe.points), ink::white, Align::middle);
    }
  }
}

void label_map(const ui::Stage& stage, const Model& model) {
  const Round& round = model.round();
  const auto line = [&](double top, const std::string& words, Bgr555 color) {
    stage.label({4, top, 232, 10}, words, color, Align::middle);
  };
  line(7,
       translate(model.is_taken_over() ? tr("spawn.panel.score", "score", "best")
                                       : tr("spawn.panel.pilotScore", "score"),
                 {std::to_string(round.score()), std::to_string(model.best_score())}),
       ink::white);
  line(127, translate(tr("spawn.panel.fromCaps", "share"), {format_percent(model.cap_share(), 0)}),
       ink::orange);
  line(137,
       translate(
           tr("spawn.panel.hitBy", "caps", "rest"),
           {std::to_string(round.tally(true).arrived), std::to_string(round.tally(false).arrived)}),
       ink::pink);
  line(148, translate(tr("spawn.panel.again")), ink::violet);
}

class Panel final : public ui::Panel {
public:
  void draw_over_screen(ui::Context& ui, ui::Stage& stage) override {
    const auto& model = ui::model_of<Model>(ui);
    ui.paint.push_clip(stage.screen());
    steer_by_pointer(ui, stage);
    if (model.is_over()) {
      label_map(stage, model);
    } else {
      label_play(ui, stage, model);
    }
    ui.paint.pop_clip();
    if (ui.shows("pad")) {
      place_pad_status(ui, stage);
    }
  }

  std::vector<ui::Figure> figures(ui::Context& ui, double /*width*/) override {
    const Round& round = ui::model_of<Model>(ui).round();
    return {
        {tr("spawn.figures.map"), 220, [&](Rect box) { draw_origins(ui, box, round); }},
        {tr("spawn.figures.tally"), 200, [&](Rect box) { draw_tally(ui, box, round); }},
        {tr("spawn.figures.nearest"), 190, [&](Rect box) { draw_nearest(ui, box, round); }},
    };
  }
};

} // namespace

std::unique_ptr<ui::Panel> make_panel() {
  return std::make_unique<Panel>();
}

} // namespace subpixel::spawn
