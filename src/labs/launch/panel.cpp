#include "ui/panel.hpp"

#include <memory>

#include "base/number_text.hpp"
#include "labs/common/panel_sticks.hpp"
#include "labs/launch/panel_figures.hpp"

namespace subpixel::launch {
namespace {

using ui::Rect;

std::string caption(const Text& pattern, Launch launch) {
  const Text result =
      outcome_of(launch) == BlastNone ? tr("launch.panel.survives") : tr("launch.panel.knockedOut");
  return translate(pattern, {format_fixed(to_degrees(launch.angle), 1) + "°", translate(result)});
}

class Panel final : public ui::Panel {
public:
  void draw_over_screen(ui::Context& ui, ui::Stage& stage) override {
    if (const auto thumb = held_point(ui, stage, "stick", {7, 100, 60, 60}, stick_plane)) {
      ui.change(stick_edits(ui.values, *thumb));
    }
    const auto& model = ui::model_of<Model>(ui);
    const Throw& thrown = model.thrown();
    stage.label({100, 121, 127, 10},
                translate(tr("launch.panel.knockback", "knockback"),
                          {format_fixed(thrown.knockback(model.percent()), 1)}),
                ink::white, ui::Align::right);
    stage.label({100, 132, 127, 10},
                caption(tr("launch.panel.withStick", "angle", "outcome"),
                        thrown.launch(model.percent(), model.hold())),
                ink::orange, ui::Align::right);
    stage.label(
        {100, 143, 127, 10},
        caption(tr("launch.panel.atRest", "angle", "outcome"), thrown.launch(model.percent(), {})),
        ink::blue, ui::Align::right);
    stage.label({13, 21, 100, 10}, translate(tr("launch.panel.fastLine")), ink::pink);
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
