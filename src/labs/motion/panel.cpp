#include "ui/panel.hpp"

#include <memory>

#include "base/number_text.hpp"
#include "labs/motion/panel_figures.hpp"
#include "labs/motion/panel_plots.hpp"

namespace subpixel::motion {
namespace {

using ui::Rect;
using ui::Vec;

// The arrow shows how far the ball goes in this many frames.
constexpr double arrow_frames = 24;
constexpr double head_length = 9;
// A finer grid of velocities would hide the screen.
constexpr double least_pitch_on_screen = 20;
constexpr Vec to_middle{(ball_size - 1) / 2.0, (ball_size - 1) / 2.0};

std::string name_of(const ui::Context& ui, size_t number_type) {
  return ui.label_of(ui.values.parameter("number").options[number_type]);
}

// The arrow stays at the start, where it holds still to be grabbed.
void draw_launch_arrow(ui::Context& ui, ui::Stage& stage, const Model& model) {
  const Values& start = ui.session.timeline().start_values();
  Aim aim(start);
  const Vec tail = stage.to_canvas(Vec{start.number("x0"), start.number("y0")} + to_middle);
  const double scale = arrow_frames * stage.pixel();
  const Vec tip = tail + Vec{aim.dx().to_double(), aim.dy().to_double()} * scale;

  const ui::Rgba white = to_rgba(ink::white);
  ui.paint.push_clip(stage.screen());
  draw_reachable(ui, {tail, scale, 2, least_pitch_on_screen}, model, 1, ui::faded(white, 0.3));
  // The ball's first steps lie along the shaft, and have to show. Later on the shaft is faint.
  const double travelled = model.oldest_age() / arrow_frames;
  const Vec shaft_start = travelled < 1 ? tail + (tip - tail) * travelled : tail;
  ui.paint.arrow(shaft_start, tip, ui::faded(white, travelled == 0 ? 0.9 : 0.35), 2);
  if (const double length = (tip - tail).length(); length > head_length) {
    ui.paint.arrow(tip + (tail - tip) * (head_length / length), tip, white, 2);
  }
  ui.paint.pop_clip();

  if (const auto held = stage.handle("velocity", tip, tail)) {
    const Vec velocity = (*held - tail) * (1 / scale);
    aim.point_at(velocity.x, velocity.y);
    ui.change(aim.edits());
  }
  if (const auto held = stage.handle("start", tail, tail)) {
    const Vec place = stage.to_screen(*held) - to_middle;
    ui.change({start.clamped_edit("x0", std::round(place.x)),
               start.clamped_edit("y0", std::round(place.y))});
  }
}

void draw_lane_labels(ui::Context& ui, const ui::Stage& stage, const Sample& now) {
  for (size_t lane = 0; lane < number_type_count; lane++) {
    const double top = static_cast<double>(lane) * lane_height + 6;
    Rect row = stage.box_of({4, top, Screen::width - 8, 14});
    const std::string figures = translate(
        tr("motion.panel.lane", "x", "error"),
        {format_fixed(now.rival_x[lane], 5), format_fixed(now.rival_x[lane] - now.exact_x, 5)});
    ui.paint.text(row.cut_left(44), name_of(ui, lane),
                  {.color = to_rgba(lane_inks[lane]), .size = 14});
    ui.paint.text(row, figures, {.color = ui.colors.on_bezel, .size = 12});
  }
}

std::string ball_caption(const ui::Context& ui, const Model& model) {
  if (model.setting.written) {
    return translate(your_code);
  }
  const std::string type = name_of(ui, static_cast<size_t>(model.storage().type));
  if (ui.shows("cycles")) {
    return translate(tr("motion.panel.ballIn", "type", "cycles"),
                     {type, format_fixed(model.cycles(), 0)});
  }
  return ui.shows("numberType") ? translate(tr("motion.panel.ballOfType", "type"), {type})
                                : translate(tr("motion.panel.ball"));
}

class Panel final : public ui::Panel {
public:
  void draw_over_screen(ui::Context& ui, ui::Stage& stage) override {
    const auto& model = ui::model_of<Model>(ui);
    if (model.is_race()) {
      draw_lane_labels(ui, stage, model.sample(0));
      stage.legend({{translate(tr("motion.panel.exactPosition")), ink::blue, ui::Mark::hollow}});
      return;
    }
    if (ui.shows("arrow")) {
      draw_launch_arrow(ui, stage, model);
    }
    stage.legend(
        {{ball_caption(ui, model), ink::orange},
         {translate(tr("motion.panel.exactPosition")), ink::blue, ui::Mark::hollow, "exactPath"}});
  }

  std::vector<ui::Figure> figures(ui::Context& ui, double /*width*/) override {
    const auto& model = ui::model_of<Model>(ui);
    const ui::Figure variables{tr("motion.figures.variables"), 222,
                               [&](Rect box) { draw_variables(ui, box, model); },
                               variables_height(ui, model)};
    const ui::Figure magnifier{tr("motion.figures.magnifier"), 124,
                               [&](Rect box) { draw_magnifier(ui, box, model); }};
    if (model.is_race()) {
      return {{tr("motion.figures.driftOverTime"), 330,
               [&](Rect box) { draw_race_plot(ui, box, model); }},
              variables,
              magnifier};
    }
    return {
        variables,
        magnifier,
        {tr("motion.figures.velocities"), 176,
         [&](Rect box) { draw_velocity_plane(ui, box, model); }},
        {tr("motion.figures.errorOverTime"), 156,
         [&](Rect box) { draw_error_plot(ui, box, model); }},
    };
  }
};

} // namespace

std::unique_ptr<ui::Panel> make_panel() {
  return std::make_unique<Panel>();
}

} // namespace subpixel::motion
