#include "ui/panel.hpp"

#include <memory>

#include "labs/fixed/panel_count.hpp"
#include "labs/fixed/panel_number.hpp"
#include "labs/fixed/panel_working.hpp"
#include "ui/table.hpp"

namespace subpixel::fixed {
namespace {

using ui::Rect;

std::optional<Number> inspected_number(const ui::Context& ui) {
  const auto& model = ui::model_of<Model>(ui);
  const Working& work = model.working();
  switch (ui.values.choice<Inspected>("inspect")) {
  case Inspected::a:
    return Number{"a", work.a.typed, work.a.raw, work.bits};
  case Inspected::b:
    return Number{"b", work.b.typed, work.b.raw, work.bits};
  case Inspected::result:
    break;
  }
  if (!work.has_result()) {
    return std::nullopt;
  }
  return Number{nullptr, work.exact, work.result, work.bits};
}

class Panel final : public ui::Panel {
public:
  void draw_over_screen(ui::Context& ui, ui::Stage& stage) override {
    const auto& model = ui::model_of<Model>(ui);
    if (ui.shows("working") && ui.shows("bitStrips")) {
      stage.legend({{translate(tr("fixed.panel.past32")), ink::violet},
                    {translate(tr("fixed.panel.wholePart")), ink::orange},
                    {translate(tr("fixed.panel.fraction")), ink::blue}});
    } else {
      // The strips are in the model's own pixels.
      ui.paint.fill(stage.screen(), to_rgba(ink::background));
    }
    if (ui.shows("working")) {
      draw_working(ui, stage, model);
    } else {
      draw_count(ui, stage, model);
    }
  }

  [[nodiscard]] bool shows_time(const ui::Context& ui) const override {
    return ui.shows("working");
  }

  std::vector<ui::Figure> figures(ui::Context& ui, double width) override {
    const auto about_the_number = [&ui](auto draw) {
      return [&ui, draw](Rect box) {
        if (const std::optional<Number> number = inspected_number(ui)) {
          draw(ui, box, *number);
        } else {
          draw_caption(ui, box, translate(tr("fixed.panel.notYet")), ui::Align::middle);
        }
      };
    };
    constexpr double card_padding = 20;
    const int rows = bits_on_show(ui, inspected_number(ui).value_or(Number{})) /
                     bits_a_row(width - card_padding);
    const double rest = ui.shows("hex") ? 94 : 76;
    return {
        {tr("fixed.figures.bits"), ui.shows("highBits") ? 420.0 : 270.0,
         about_the_number(draw_bits), rest + rows * bit_row_height},
        {tr("fixed.figures.neighbours"), 270, about_the_number(draw_neighbours_and_float), 178},
    };
  }
};

} // namespace

std::unique_ptr<ui::Panel> make_panel() {
  return std::make_unique<Panel>();
}

} // namespace subpixel::fixed
