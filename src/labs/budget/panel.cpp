#include "ui/panel.hpp"

#include <algorithm>
#include <memory>

#include "base/number_text.hpp"
#include "labs/budget/panel_figures.hpp"

namespace subpixel::budget {
namespace {

using ui::Align;
using ui::Rect;

// Under the screen: a cell for each frame, filling up with the three passes.
void draw_bar(ui::Context& ui, const ui::Stage& stage, const Model& model) {
  Rect row = stage.bezel().cut_bottom(ui::Stage::legend_height).inset(12, 0);
  const int frames = model.frames_a_picture();
  const std::string share = format_percent(model.load(), 0);
  const std::string words = ui.shows("fps")
                                ? translate(tr("budget.panel.rate", "share", "fps"),
                                            {share, format_number(model.fps(), frames > 6 ? 1 : 0)})
                                : translate(tr("budget.panel.share", "share"), {share});
  ui.paint.text(row.cut_right(160), words,
                {.color = frames > 1 ? to_rgba(ink::pink) : ui.colors.on_bezel,
                 .align = Align::right,
                 .size = 12});

  const Rect bar = row.inset(0, 7);
  // One scale holds down to 15 fps, so that more work makes a longer bar.
  const int cells = std::max(frames, 4);
  const double a_frame = bar.width / cells;
  const auto [move, place, draw] = model.cost_of_a_ball();
  ui.paint.fill(bar, ui::faded(to_rgba(ink::grid), 0.4));
  ui.paint.fill(Rect(bar).cut_left(a_frame * frames), to_rgba(ink::grid));
  Rect left = bar;
  for (const auto& [cycles, color] :
       {std::pair{move, ink::orange}, {place, ink::violet}, {draw, ink::blue}}) {
    ui.paint.fill(left.cut_left(a_frame * cycles * model.ball_count() / cycles_a_frame),
                  to_rgba(color));
  }
  for (int frame = 1; frame <= (a_frame > 6 ? cells : 1); frame++) {
    const double x = bar.left + a_frame * frame;
    ui.paint.line({x, bar.top - 2}, {x, bar.bottom() + 1},
                  ui::faded(to_rgba(ink::white), frame > frames ? 0.4 : 1), frame == 1 ? 2 : 1);
  }
}

void label_plot(ui::Context& ui, ui::Stage& stage) {
  const auto box_at = [](double length, double cycles, double left, double top) {
    const Point place = on_plot(length, cycles);
    return Rect{plot_plane.column(place) + left, plot_plane.row(place) + top, 31, 9};
  };
  for (const double cycles : {1e3, 1e4, 1e5}) {
    stage.label(box_at(2, cycles, -33, -4), format_number(cycles), ink::white, Align::right);
  }
  for (const double length : {2, 10, 100}) {
    stage.label(box_at(length, 200, -15, 3), format_number(length), ink::white, Align::middle);
  }
  stage.label({4, 1, 100, 9}, translate(tr("budget.panel.cycles")), ink::white);
  stage.label({196, 145, 40, 9}, translate(tr("budget.panel.length")), ink::white, Align::right);
  stage.label({38, 21, 80, 9}, translate(tr("budget.panel.aFrame")), ink::pink);
  stage.legend({{"DDA", line_inks[0]}, {"24.8", line_inks[1]}, {"float", line_inks[2]}});

  const ui::Grip grip = ui.grip("surface:length", stage.screen());
  if (grip.is_held) {
    const double x = stage.to_screen(stage.screen().clamp(grip.pointer)).x - plot_plane.origin_x;
    ui.change({ui.values.clamped_edit("length", std::round(length_on_plot(x)))});
  }
}

class Panel final : public ui::Panel {
public:
  void draw_over_screen(ui::Context& ui, ui::Stage& stage) override {
    if (ui.values.choice<View>("view") == View::lines) {
      label_plot(ui, stage);
    } else if (ui.shows("bar")) {
      draw_bar(ui, stage, ui::model_of<Model>(ui));
    }
  }

  std::vector<ui::Figure> figures(ui::Context& ui, double /*width*/) override {
    constexpr double height = 172;
    const auto& model = ui::model_of<Model>(ui);
    const ui::Figure operations{tr("budget.figures.operations"), 165,
                                [&](Rect box) { draw_operations(ui, box, model); }, height};
    if (ui.values.choice<View>("view") == View::lines) {
      return {{tr("budget.figures.lead"), 290, [&](Rect box) { draw_lead(ui, box); }, height},
              {tr("budget.figures.thisLine"), 180,
               [&](Rect box) { draw_line_costs(ui, box, model); }, height},
              operations};
    }
    return {
        {tr("budget.figures.spending"), 220, [&](Rect box) { draw_spending(ui, box, model); },
         height},
        {tr("budget.figures.ballCosts"), 240, [&](Rect box) { draw_ball_costs(ui, box); }, height},
        operations};
  }
};

} // namespace

std::unique_ptr<ui::Panel> make_panel() {
  return std::make_unique<Panel>();
}

} // namespace subpixel::budget
