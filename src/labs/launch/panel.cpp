#include "ui/panel.hpp"

#include <memory>

#include "base/number_text.hpp"
#include "labs/common/panel_sticks.hpp"
#include "labs/launch/panel_figures.hpp"

namespace subpixel::launch {
namespace {

using ui::Rect;

std::string outcome_text(const ui::Context& ui, Launch launch) {
  const char* outcome = translate(outcome_of(launch) == BlastNone ? tr("launch.panel.survives")
                                                                  : tr("launch.panel.knockedOut"));
  if (!ui.shows("angles")) {
    return outcome;
  }
  return translate(tr("launch.panel.atAngle", "angle", "outcome"),
                   {format_fixed(to_degrees(launch.angle), 1) + "°", outcome});
}

class Panel final : public ui::Panel {
public:
  void draw_over_screen(ui::Context& ui, ui::Stage& stage) override {
    if (const auto thumb = held_point(ui, stage, "stick", {7, 100, 60, 60}, stick_plane)) {
      ui.change(stick_edits(ui.values, *thumb));
    }
    const auto& model = ui::model_of<Model>(ui);
    const Throw& thrown = model.thrown();
    if (ui.shows("knockback")) {
      stage.label({100, 121, 127, 10},
                  translate(tr("launch.panel.knockback", "knockback"),
                            {format_fixed(thrown.knockback(model.percent()), 1)}),
                  ink::white, ui::Align::right);
    }
    const auto label_throw = [&](double top, const Text& pattern, StickValue hold, Bgr555 color) {
      const std::string outcome = outcome_text(ui, thrown.launch(model.percent(), hold));
      stage.label({100, top, 127, 10}, translate(pattern, {outcome}), color, ui::Align::right);
    };
    label_throw(132, tr("launch.panel.withStick", "outcome"), model.hold(), ink::orange);
    label_throw(143, tr("launch.panel.atRest", "outcome"), {}, ink::blue);
    if (ui.shows("fastLine")) {
      stage.label({13, 21, 100, 10}, translate(tr("launch.panel.fastLine")), ink::pink);
    }
    stage.label({63, 143, 40, 10}, translate(tr("launch.panel.stick")), ink::violet);
    place_pad_status(ui, stage);
  }

  std::vector<ui::Figure> figures(ui::Context& ui, double /*width*/) override {
    constexpr double height = 180;
    const auto& model = ui::model_of<Model>(ui);
    return {
        {tr("launch.figures.around"), 250, [&](Rect box) { draw_around(ui, box, model); }, height},
        {tr("launch.figures.holds"), 180, [&](Rect box) { draw_holds(ui, box, model); }, height},
        {tr("launch.figures.table"), 240, [&](Rect box) { draw_comparison(ui, box, model); },
         height},
    };
  }
};

} // namespace

std::unique_ptr<ui::Panel> make_panel() {
  return std::make_unique<Panel>();
}

} // namespace subpixel::launch
