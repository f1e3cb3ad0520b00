#include "ui/panel.hpp"

#include <memory>

#include "labs/bounce/panel_figures.hpp"

namespace subpixel::bounce {
namespace {

using ui::Rect;

class Panel final : public ui::Panel {
public:
  void draw_over_screen(ui::Context& ui, ui::Stage& stage) override {
    const ui::Grip grip = ui.grip("surface:bar", stage.screen());
    if (grip.is_held) {
      const double column = std::round(stage.to_screen(grip.pointer).x);
      ui.input.touch = static_cast<uint8_t>(std::clamp(column + 1, 1.0, double{Screen::width}));
    }

    const Game& game = ui::model_of<Model>(ui).game();
    if (game.state().phase == Phase::over) {
      ui.paint.text(
          stage.box_of({30, 90, 180, 30}),
          translate(tr("bounce.panel.gameOver", "bricks"), {std::to_string(game.state().score)}),
          {.color = to_rgba(ink::white), .align = ui::Align::middle, .size = 20});
    }
    const bool is_piloted = game.rules().has_pilot && !game.state().is_player_in_control;
    stage.legend(
        {{translate(is_piloted ? tr("bounce.panel.pilotPlays") : tr("bounce.panel.youPlay")),
          ink::white}});
  }

  std::vector<ui::Figure> figures(ui::Context& ui, double /*width*/) override {
    const auto& model = ui::model_of<Model>(ui);
    return {
        {tr("bounce.figures.faults"), 190, [&](Rect box) { draw_faults(ui, box, model); }},
        {tr("bounce.figures.closeUp"), 140, [&](Rect box) { draw_close_up(ui, box, model); }},
        {tr("bounce.figures.variables"), 200, [&](Rect box) { draw_variables(ui, box, model); }},
        {tr("bounce.figures.zones"), 140, [&](Rect box) { draw_zones(ui, box, model); }},
    };
  }
};

} // namespace

std::unique_ptr<ui::Panel> make_panel() {
  return std::make_unique<Panel>();
}

} // namespace subpixel::bounce
