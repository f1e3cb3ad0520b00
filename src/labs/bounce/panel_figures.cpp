#include "labs/bounce/panel_figures.hpp"

#include "base/number_text.hpp"
#include "ui/button.hpp"
#include "ui/table.hpp"

namespace subpixel::bounce {
namespace {

using ui::Rect;
using ui::Vec;

std::string in_pixels(fix value) {
  return format_fixed(fix_to_decimal(value), 2);
}

Text why_no_fault(const Rules& rules) {
  if (rules.tests_once_a_frame && rules.speed < fix_from_int(ball_size + bar_height)) {
    return tr("bounce.panel.tooSlow");
  }
  return rules.only_flips && !rules.walls_slide ? tr("bounce.panel.wallsStill")
                                                : tr("bounce.panel.noneYet");
}

} // namespace

void draw_variables(ui::Context& ui, Rect box, const Model& model) {
  const GameState& state = model.game().state();
  const fix right_wall = fix_from_int(Screen::width) - state.walls;
  draw_table(ui, box,
             {{"", {"x", "y"}, ui.colors.muted},
              {translate(tr("bounce.panel.position")),
               {in_pixels(state.x.position), in_pixels(state.y.position)},
               ui.colors.orange},
              {translate(tr("bounce.panel.velocity")),
               {in_pixels(state.x.velocity), in_pixels(state.y.velocity)}},
              {translate(tr("bounce.panel.speed")), {format_fixed(model.speed(), 2)}},
              {translate(tr("bounce.panel.walls")),
               {in_pixels(state.walls) + ", " + in_pixels(right_wall)}}});
}

void draw_zones(ui::Context& ui, Rect box, const Model& model) {
  const int latest = model.game().state().zone;
  const fix unit = fix_from_int(1);
  ui.paint.text(box.cut_bottom(20),
                format_fixed(lean_of(leave_bar(latest, model.game().rules().speed)), 1) + "°",
                {ui.colors.orange, ui::Align::middle, ui::Face::mono});

  const Rect bar = box.cut_bottom(6).inset(box.width * 0.27, 0);
  const double length = std::min(box.height - 4, box.width * 0.3);
  ui.paint.fill(bar, ui.colors.text, 2);
  const auto draw_direction = [&](int zone, ui::Rgba color, double thickness, double scale) {
    const FixVelocity direction = leave_bar(zone, unit);
    const Vec foot = bar.at(0.5 + zone / (2.0 * last_zone + 1), 0);
    const Vec way{fix_to_decimal(direction.dx), fix_to_decimal(direction.dy)};
    ui.paint.arrow(foot, foot + way * (length * scale), color, thickness);
  };
  for (int zone = -last_zone; zone <= last_zone; zone++) {
    draw_direction(zone, ui::faded(ui.colors.muted, 0.6), 1, 1);
  }
  draw_direction(latest, ui.colors.orange, 2.5, 1.15);
}

void draw_close_up(ui::Context& ui, Rect box, const Model& model) {
  const GameState& state = model.game().state();
  const double scale = model.game().rules().speed > fix_from_int(5) ? 4 : 7;
  const auto corner_of = [](Box shape) {
    return Vec{fix_to_decimal(shape.left), fix_to_decimal(shape.top)};
  };
  // Between this frame's place and the last one's.
  const Vec focus =
      (corner_of(model.places()[0]) + corner_of(model.places()[1]) + Vec{ball_size, ball_size}) *
      0.5;
  const auto magnified = [&](Box shape) {
    const Vec corner = box.middle() + (corner_of(shape) - focus) * scale;
    return Rect{corner.x, corner.y, fix_to_decimal(shape.width) * scale,
                fix_to_decimal(shape.height) * scale};
  };

  ui.paint.push_clip(box);
  ui.paint.fill(box, to_rgba(wall_color));
  ui.paint.fill(
      magnified({state.walls, fix_from_int(ceiling), fix_from_int(Screen::width) - 2 * state.walls,
                 fix_from_int(2 * Screen::height)}),
      to_rgba(ink::background));
  ui.paint.fill(magnified(state.bar()), to_rgba(ink::white));
  for (int index = 0; index < Bricks::count; index++) {
    if (state.bricks.stands(index)) {
      ui.paint.fill(magnified(Bricks::box_of(index)).inset(1, 1),
                    ui::faded(to_rgba(ink::violet), 0.6));
    }
  }
  double opacity = 0.9;
  for (const Box place : model.places()) {
    ui.paint.outline(magnified(place), ui::faded(to_rgba(ink::orange), opacity), 0, 1.5);
    opacity *= 0.7;
  }
  ui.paint.fill(magnified(state.ball()), to_rgba(ink::orange));
  ui.paint.pop_clip();
}

void draw_faults(ui::Context& ui, Rect box, const Model& model) {
  const Faults& faults = model.game().state().faults;
  const auto row = [&](const Text& label, int count) {
    return ui::TableRow{translate(label), {std::to_string(count)}, count > 0 ? ui.colors.pink : 0};
  };
  const Rect button = box.cut_bottom(32);
  draw_table(ui, box,
             {row(tr("bounce.panel.stuckFrames"), faults.stuck_frames),
              row(tr("bounce.panel.tunnels"), faults.tunnels)});
  if (!faults.latest_frame) {
    draw_caption(ui, button, translate(why_no_fault(model.game().rules())));
    return;
  }

  const int frame = *faults.latest_frame;
  const std::string label = translate(tr("bounce.panel.rewind", "frame"), {std::to_string(frame)});
  if (ui::button(ui, "rewind", button, label)) {
    ui.session.set_playing(false);
    ui.session.seek(frame);
  }
}

} // namespace subpixel::bounce
