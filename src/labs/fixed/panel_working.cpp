#include "labs/fixed/panel_working.hpp"

#include "labs/fixed/steps.hpp"

namespace subpixel::fixed {

void draw_working(ui::Context& ui, const ui::Stage& screen, const Model& model) {
  const double size = std::clamp(7.5 * screen.pixel(), 12.0, 22.0);
  const Operation operation = model.working().operation;
  // A sum's second step only remarks on its bits.
  const bool skips_remark =
      !ui.shows("bitStrips") && (operation == Operation::add || operation == Operation::subtract);
  double top = 2;
  for (const Step& step : steps_of(model.working(), ui.values)) {
    if (skips_remark && step.frame == stage::second_step) {
      continue;
    }
    const ui::Rect box = screen.box_of({8, top, Screen::width - 16, text_height - 3});
    top += row_height;
    if (!model.has_reached(step.frame)) {
      ui.paint.text(box, translate(tr("fixed.panel.stepOn")),
                    {.color = ui::faded(ui.colors.on_bezel, 0.7), .size = size});
      return;
    }
    ui.paint.text(box, step.words,
                  {.color = to_rgba(step.is_fault ? ink::pink : ink::white), .size = size});
  }
}

} // namespace subpixel::fixed
