#include "ui/panel.hpp"

#include <memory>

#include "labs/motion/model.hpp"
#include "labs/motion/panel_figures.hpp"
#include "labs/motion/text.hpp"

namespace subpixel::motion {
namespace {

using ui::Vec;

// The arrow shows how far the ball goes in this many frames.
constexpr double arrow_frames = 24;
constexpr Vec to_middle{(ball_size - 1) / 2.0, (ball_size - 1) / 2.0};

// The arrow stays at the start, where it holds still to be grabbed.
void draw_launch_arrow(ui::Context& ui, ui::Stage& stage) {
  const Values& start = ui.session.timeline().start_values();
  Aim aim(start);
  const Vec tail = stage.to_canvas(Vec{start.number("x0"), start.number("y0")} + to_middle);
  const double scale = arrow_frames * stage.pixel();
  const Vec tip = tail + Vec{aim.dx().to_double(), aim.dy().to_double()} * scale;

  const ui::Rgba white = to_rgba(ink::white);
  ui.paint.arrow(tail, tip, ui::faded(white, 0.9), 2);
  if (const auto held = stage.handle("velocity", tip, white)) {
    const Vec velocity = (*held - tail) * (1 / scale);
    aim.point_at(velocity.x, velocity.y);
    ui.change(aim.edits());
  }
  if (const auto held = stage.handle("start", tail, white)) {
    const Vec place = stage.to_screen(*held) - to_middle;
    ui.change({start.clamped_edit("x0", std::round(place.x)),
               start.clamped_edit("y0", std::round(place.y))});
  }
}

class Panel final : public ui::Panel {
public:
  void draw_over_screen(ui::Context& ui, ui::Stage& stage) override {
    draw_launch_arrow(ui, stage);
    const Option& type =
        ui.values.parameter("number").options[static_cast<size_t>(ui.values.whole("number"))];
    const std::string ball = fill_in(ui.say(text::ball_in), {ui.say(type.label)});
    stage.legend({{ball, ink::orange}, {ui.say(text::exact_path), ink::blue, ui::Mark::hollow}});
  }

  void draw_figures(ui::Context& ui, ui::Figures& figures) override {
    const auto& model = ui::model_of<Model>(ui);
    draw_variables(ui, figures.add_wide(text::variables), model);
    draw_velocity_plane(ui, figures.add(text::velocities), model);
    draw_error_plot(ui, figures.add(text::error_over_time), model);
  }
};

} // namespace

std::unique_ptr<ui::Panel> make_panel() {
  return std::make_unique<Panel>();
}

} // namespace subpixel::motion
