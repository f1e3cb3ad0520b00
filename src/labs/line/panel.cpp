#include "ui/panel.hpp"

#include <memory>

#include "labs/line/panel_figures.hpp"
#include "labs/line/panel_grid.hpp"
#include "labs/line/text.hpp"

namespace subpixel::line {
namespace {

using ui::Vec;

// The middle of a line that fits in the view, and otherwise the pen.
Vec natural_focus(const Model& model, const Grid& grid) {
  const Vec from = place_of(model.ends().x0, model.ends().y0);
  const Vec to = place_of(model.ends().x1, model.ends().y1);
  const bool fits = (std::abs(to.x - from.x) + 1) * grid.cell <= grid.box.width &&
                    (std::abs(to.y - from.y) + 1) * grid.cell <= grid.box.height;
  return fits ? (from + to) * 0.5 : pen_place(model);
}

class Panel final : public ui::Panel {
public:
  void draw_over_screen(ui::Context& ui, ui::Stage& stage) override {
    const auto& model = ui::model_of<Model>(ui);
    const int zoom = ui.values.whole("zoom");
    Grid grid{stage.screen(), stage.pixel() * zoom, stage.to_screen(stage.screen().middle())};
    if (zoom > 1) {
      // The view holds still under a dragged end.
      if (!is_dragging_) {
        focus_ = natural_focus(model, grid);
      }
      grid.focus = focus_;
      draw_grid(ui, grid, model);
      draw_grid_numbers(ui, grid);
    }

    is_dragging_ = false;
    drag_end(ui, stage, grid, "end", "x1", "y1");
    drag_end(ui, stage, grid, "start", "x0", "y0");

    const std::string misplaced =
        fill_in(ui.say(text::misplaced), {std::to_string(model.misplaced_count())});
    stage.legend({{ui.say(text::drawn), ink::orange},
                  {misplaced, ink::pink},
                  {ui.say(text::true_line), ink::blue, ui::Mark::hollow}});
  }

  void draw_figures(ui::Context& ui, ui::Figures& figures) override {
    const auto& model = ui::model_of<Model>(ui);
    draw_variables(ui, figures.add_wide(text::variables), model);
    draw_grid(ui, {figures.add(text::magnifier), 15, pen_place(model)}, model);
    if (model.method() == Method::dda) {
      draw_remainders(ui, figures.add(text::remainder), model);
    } else {
      draw_offsets(ui, figures.add(text::offset), model);
    }
  }

private:
  void drag_end(ui::Context& ui, ui::Stage& stage, const Grid& grid, const char* name,
                const char* x_name, const char* y_name) {
    const Vec end = grid.to_canvas({ui.values.number(x_name), ui.values.number(y_name)});
    if (const auto held = stage.handle(name, end, to_rgba(ink::white))) {
      // Half a pixel in from the edge, so that rounding stays on the screen.
      const Vec place = grid.to_screen(grid.box.inset(grid.cell / 2, grid.cell / 2).clamp(*held));
      ui.change({ui.values.clamped_edit(x_name, std::round(place.x)),
                 ui.values.clamped_edit(y_name, std::round(place.y))});
      is_dragging_ = true;
    }
  }

  Vec focus_;
  bool is_dragging_ = false;
};

} // namespace

std::unique_ptr<ui::Panel> make_panel() {
  return std::make_unique<Panel>();
}

} // namespace subpixel::line
