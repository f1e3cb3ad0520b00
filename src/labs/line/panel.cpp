#include "ui/panel.hpp"

#include <array>
#include <memory>

#include "base/number_text.hpp"
#include "labs/line/panel_figures.hpp"
#include "labs/line/panel_grid.hpp"

namespace subpixel::line {
namespace {

using ui::Rect;
using ui::Vec;

// From the middle of a handle to the outside of its ring.
constexpr double handle_room = 11;

bool shows_both_ends(const Grid& grid, const Line& ends) {
  const auto shows = [&grid](int x, int y) {
    const Vec place = grid.to_canvas(place_of(x, y));
    return (grid.box.clamp(place) - place).length() == 0;
  };
  return shows(ends.x0, ends.y0) && shows(ends.x1, ends.y1);
}

// The control gives a share of B. This is the r that comes of it.
void draw_starting_r(ui::Context& ui, Rect screen, const Drawing& drawing) {
  if (!ui.shows("start") || !drawing.has_remainder() || drawing.dots.empty()) {
    return;
  }
  const ui::TextStyle style{.color = to_rgba(ink::white), .align = ui::Align::right};
  Rect corner = screen.inset(6, 4);
  ui.paint.text(corner.cut_bottom(17),
                translate(tr("line.panel.startsAt", "r"), {std::to_string(drawing.dots[0].r)}),
                style);
  ui.paint.text(corner.cut_bottom(17), "B = " + std::to_string(drawing.octant.b), style);
}

// The middle of a line that fits in the view, and otherwise the pen.
Vec natural_focus(const Model& model, const Grid& grid) {
  const Vec from = place_of(model.drawing().ends.x0, model.drawing().ends.y0);
  const Vec to = place_of(model.drawing().ends.x1, model.drawing().ends.y1);
  const bool fits = (std::abs(to.x - from.x) + 1) * grid.cell <= grid.box.width &&
                    (std::abs(to.y - from.y) + 1) * grid.cell <= grid.box.height;
  return fits ? (from + to) * 0.5 : pen_place(model);
}

// The pixels around the pen, in whichever corner of the screen is furthest from the line.
void draw_loupe(ui::Context& ui, const ui::Stage& stage, const Model& model) {
  const double side = stage.screen().height * 0.36;
  const Rect middles = stage.screen().inset(side / 2 + 4, side / 2 + 4);
  const auto clearance = [&](Vec corner) {
    double nearest = stage.screen().width;
    for (const Dot& dot : model.drawing().dots) {
      nearest = std::min(nearest, (stage.to_canvas(place_of(dot.x, dot.y)) - corner).length());
    }
    return nearest;
  };
  const Vec corner = std::ranges::max(
      {middles.at(0, 0), middles.at(1, 0), middles.at(0, 1), middles.at(1, 1)}, {}, clearance);
  const Rect box = Rect::around(corner, side / 2);
  draw_grid(ui, {box, side / 9, pen_place(model)}, model);
  ui.paint.outline(box, ui::faded(ui.colors.on_bezel, 0.6));
}

std::string name_of_pixels(const ui::Context& ui, const Model& model) {
  if (model.setting.written) {
    return translate(your_code);
  }
  return ui.shows("cycles")
             ? translate(tr("line.panel.drawn", "cycles"), {format_fixed(model.cycles(), 0)})
             : translate(tr("line.panel.pixels"));
}

class Panel final : public ui::Panel {
public:
  void draw_over_screen(ui::Context& ui, ui::Stage& stage) override {
    const auto& model = ui::model_of<Model>(ui);
    const int zoom = ui.values.whole("zoom");
    Grid grid{stage.screen(), stage.pixel() * zoom, stage.to_screen(stage.screen().middle())};
    if (zoom > 1) {
      grid.focus = focus_;
      if (!holds_still(grid, model.drawing().ends, zoom)) {
        grid.focus = focus_ = natural_focus(model, grid);
      }
      draw_grid(ui, grid, model);
      draw_arrowhead(ui, grid, model.drawing().ends, handle_room - 2);
      draw_grid_numbers(ui, grid);
      draw_starting_r(ui, grid.box, model.drawing());
    } else {
      draw_loupe(ui, stage, model);
    }

    is_dragging_ = false;
    drag_end(ui, stage, grid, "end", "x1", "y1");
    drag_end(ui, stage, grid, "start", "x0", "y0");

    const std::string misplaced = translate(tr("line.panel.misplaced", "count"),
                                            {std::to_string(model.drawing().misplaced_count())});
    stage.legend({{name_of_pixels(ui, model), ink::orange},
                  {.label = misplaced, .color = ink::pink, .caption = "misplaced"},
                  {translate(tr("line.panel.trueLine")), ink::blue, ui::Mark::hollow}});
  }

  std::vector<ui::Figure> figures(ui::Context& ui, double /*width*/) override {
    const auto& model = ui::model_of<Model>(ui);
    const ui::Figure remainders{tr("line.figures.remainder"), 128,
                                [&](Rect box) { draw_remainders(ui, box, model); }};
    const ui::Figure offsets{tr("line.figures.offset"), 128,
                             [&](Rect box) { draw_offsets(ui, box, model); }};
    std::vector<ui::Figure> shown{
        {tr("line.figures.variables"), 162, [&](Rect box) { draw_variables(ui, box, model); }},
        model.drawing().has_remainder() ? remainders : offsets,
        {tr("line.figures.source"), 280, [&](Rect box) { draw_source(ui, box, model); }},
        {tr("line.figures.comparison"), 124, [&](Rect box) { draw_comparison(ui, box, model); }},
    };
    // The editor has the source and the variables of a student's routine.
    if (model.drawing().routine == Routine::written) {
      return {shown[1], shown[3]};
    }
    return shown;
  }

private:
  // Under a dragged end, and afterward while the line that was dragged is in view.
  bool holds_still(const Grid& grid, const Line& ends, int zoom) {
    const std::array view{ends.x0, ends.y0, ends.x1, ends.y1, zoom};
    if (is_dragging_) {
      dragged_view_ = view;
    }
    return is_dragging_ || (view == dragged_view_ && shows_both_ends(grid, ends));
  }

  void drag_end(ui::Context& ui, ui::Stage& stage, const Grid& grid, const char* name,
                const char* x_name, const char* y_name) {
    const Vec end = grid.to_canvas({ui.values.number(x_name), ui.values.number(y_name)});
    const Vec pen = grid.to_canvas(pen_place(ui::model_of<Model>(ui)));
    const Rect unclipped = stage.bezel().inset(handle_room, handle_room);
    const Vec middle = unclipped.clamp(grid.box.last_inside(grid.box.clamp(pen), end));
    if (const auto held = stage.handle(name, middle, pen)) {
      // Half a pixel in from the edge, so that rounding stays on the screen. A magnified view
      // leaves room for the ring too.
      const double margin = grid.cell / 2 + (ui.values.whole("zoom") > 1 ? handle_room : 0);
      const Vec place = grid.to_screen(grid.box.inset(margin, margin).clamp(*held));
      ui.change({ui.values.clamped_edit(x_name, std::round(place.x)),
                 ui.values.clamped_edit(y_name, std::round(place.y))});
      is_dragging_ = true;
    }
  }

  Vec focus_;
  std::array<int, 5> dragged_view_{};
  bool is_dragging_ = false;
};

} // namespace

std::unique_ptr<ui::Panel> make_panel() {
  return std::make_unique<Panel>();
}

} // namespace subpixel::line
