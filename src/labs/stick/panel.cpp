#include "ui/panel.hpp"

#include <memory>

#include "labs/common/panel_sticks.hpp"
#include "labs/stick/panel_game.hpp"
#include "labs/stick/panel_gates.hpp"

namespace subpixel::stick {
namespace {

using ui::Rect;

void draw_legend(ui::Context& ui, const ui::Stage& stage, const Model& model) {
  Rect column{162, 98, 77, 60};
  const auto add = [&](const Text& words, Bgr555 color) {
    stage.label(column.cut_top(11), translate(words), color);
  };
  if (ui.shows("deadBands")) {
    add(tr("stick.panel.deadBands"), ink::pink);
  }
  if (ui.shows("saturated")) {
    add(tr("stick.panel.saturated"), ink::orange);
  }
  if (ui.shows("gate")) {
    const bool has_gate = model.setup().stick.kind != StickKind::none;
    add(has_gate ? tr("stick.panel.gate") : tr("stick.panel.exampleGate"), ink::blue);
  }
  if (ui.values.choice<View>("view") == View::gates ||
      model.setup().stick.kind == StickKind::remote) {
    add(tr("stick.panel.digital"), ink::violet);
  }
  if (!model.own_gate().empty()) {
    add(model.is_own_gate_real() ? tr("stick.panel.ownGate") : tr("stick.panel.virtualGate"),
        ink::green);
  }
}

class Panel final : public ui::Panel {
public:
  void draw_over_screen(ui::Context& ui, ui::Stage& stage) override {
    if (const auto thumb = held_point(ui, stage, "stick", {0, 0, 160, 160},
                                      ui::model_of<Model>(ui).setup().stick_plane())) {
      ui.change(stick_edits(ui.values, *thumb));
    }
    stage.label({3, 2, 60, 10}, translate(tr("stick.panel.stickValue")), ink::white);
    stage.label({162, 2, 76, 10}, translate(tr("stick.panel.gameInput")), ink::white);
    draw_legend(ui, stage, ui::model_of<Model>(ui));
    place_pad_status(ui, stage);
  }

  std::vector<ui::Figure> figures(ui::Context& ui, double /*width*/) override {
    using Draw = void (*)(ui::Context&, Rect, const Model&);
    const auto figure = [&ui](const Text& title, double width, Draw draw) {
      return ui::Figure{title, width,
                        [&ui, draw](Rect box) { draw(ui, box, ui::model_of<Model>(ui)); }, 172};
    };
    const ui::Figure pipeline = figure(tr("stick.figures.pipeline"), 200, draw_pipeline);
    switch (ui.values.choice<View>("view")) {
    case View::gates:
      return {figure(tr("stick.figures.corner"), 220, draw_corner),
              figure(tr("stick.figures.table"), 220, draw_diagonals), pipeline};
    case View::quirks:
      return {figure(tr("stick.figures.closeUp"), 160, draw_close_up),
              figure(tr("stick.figures.spread"), 180, draw_spread), pipeline};
    case View::mods:
      return {figure(tr("stick.figures.holds"), 200, draw_holds), pipeline};
    case View::game:
      break;
    }
    return {pipeline, figure(tr("stick.figures.curve"), 150, draw_curve),
            figure(tr("stick.figures.angles"), 310, draw_angles)};
  }
};

} // namespace

std::unique_ptr<ui::Panel> make_panel() {
  return std::make_unique<Panel>();
}

} // namespace subpixel::stick
