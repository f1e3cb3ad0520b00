#include "labs/motion/panel_figures.hpp"

#include "engine/number_text.hpp"
#include "labs/motion/text.hpp"
#include "ui/figures.hpp"

namespace subpixel::motion {
namespace {

using ui::Rect;
using ui::Vec;

std::vector<std::string> pair(double x, double y, int decimals) {
  return {format_fixed(x, decimals), format_fixed(y, decimals)};
}

std::string mixed_number(const Dda& dda) {
  return std::to_string(dda.q) + "+" + std::to_string(dda.r) + "/" + std::to_string(dda.b);
}

// The smallest of 1, 2 and 5 times a power of ten that is at least `value`.
double round_up_to_tick(double value) {
  const double power = std::pow(10.0, std::floor(std::log10(value)));
  for (const double multiple : {1.0, 2.0, 5.0}) {
    if (value <= multiple * power) {
      return multiple * power;
    }
  }
  return 10 * power;
}

void draw_reachable(ui::Context& ui, Rect plane, int reach, const Aim& aim) {
  const Vec origin = plane.middle();
  const double unit = plane.width / (2 * reach + 1);
  const bool is_whole = ui.values.choice<NumberType>("number") == NumberType::whole;
  if (!is_whole && aim.mode() == AimMode::components) {
    ui.paint.fill(plane, ui::faded(ui.colors.blue, 0.14), 4);
  }
  ui.paint.line(plane.at(0, 0.5), plane.at(1, 0.5), ui.colors.rule);
  ui.paint.line(plane.at(0.5, 0), plane.at(0.5, 1), ui.colors.rule);

  if (aim.mode() == AimMode::unit_dy) {
    ui.paint.line({plane.left, origin.y + unit}, {plane.right(), origin.y + unit}, ui.colors.blue,
                  1.5);
  } else if (aim.mode() == AimMode::angle) {
    ui.paint.ring(origin, aim.speed() * unit, ui.colors.blue, 1.5);
  }

  const int spacing = reach > 6 ? 4 : 1;
  for (int y = -reach / spacing * spacing; y <= reach; y += spacing) {
    for (int x = -reach / spacing * spacing; x <= reach; x += spacing) {
      const Vec place = origin + Vec{static_cast<double>(x), static_cast<double>(y)} * unit;
      ui.paint.fill(Rect::around(place, is_whole ? 2 : 1),
                    is_whole ? ui.colors.blue : ui.colors.muted);
    }
  }
}

} // namespace

void draw_variables(ui::Context& ui, Rect box, const Model& model) {
  const Sample& now = model.sample(0);
  const auto type = ui.values.choice<NumberType>("number");
  const int decimals = type == NumberType::whole ? 0 : 5;

  std::vector<ui::TableRow> rows{
      {"", {"x", "y"}, ui.colors.muted},
      {ui.say(text::velocity), pair(model.x().velocity(), model.y().velocity(), decimals)},
      {ui.say(text::position), pair(now.x, now.y, decimals), ui.colors.orange},
      {ui.say(text::exact), pair(now.exact_x, now.exact_y, 5), ui.colors.blue},
      {ui.say(text::pixel), pair(now.px, now.py, 0)},
  };
  if (type == NumberType::fixed) {
    rows.push_back(
        {ui.say(text::raw), pair(model.x().raw().position, model.y().raw().position, 0)});
  } else if (type == NumberType::dda) {
    rows.push_back(
        {ui.say(text::q_and_r), {mixed_number(model.x().dda()), mixed_number(model.y().dda())}});
  } else {
    rows.push_back({"", {""}});
  }
  draw_table(ui, box, rows);
}

void draw_velocity_plane(ui::Context& ui, Rect box, const Model& model) {
  const Aim& aim = model.aim();
  const Vec wanted{aim.dx().to_double(), aim.dy().to_double()};
  // Shown as it set off: a bounce only mirrors it.
  const Vec stored{std::copysign(model.x().velocity(), wanted.x),
                   std::copysign(model.y().velocity(), wanted.y)};
  const double largest =
      aim.mode() == AimMode::angle ? aim.speed() : std::max(std::abs(wanted.x), std::abs(wanted.y));
  const int reach = std::max(2, static_cast<int>(std::ceil(largest)));

  const double side = std::min(box.height, box.width - 48);
  const Rect plane = Rect::around(box.cut_left(side).middle(), side / 2);
  const double unit = side / (2 * reach + 1);
  draw_reachable(ui, plane, reach, aim);
  ui.paint.arrow(plane.middle(), plane.middle() + stored * unit, ui.colors.orange, 2);
  ui.paint.ring(plane.middle() + wanted * unit, 4.5, ui.colors.text, 1.2);

  const auto draw_figure = [&](const Text& label, const std::string& value) {
    draw_caption(ui, box.cut_top(18), ui.say(label), ui::Align::right);
    ui.paint.text(box.cut_top(20), value, {ui.colors.text, ui::Align::right, ui::Face::mono});
  };
  box = box.inset(0, 14);
  box.cut_left(4);
  draw_figure(text::speed, format_fixed(stored.length(), 2));
  box.cut_top(10);
  draw_figure(text::heading, format_fixed(model.heading(), 1) + "°");
}

void draw_error_plot(ui::Context& ui, Rect box, const Model& model) {
  // Anything smaller comes from the exact path being shown in doubles.
  constexpr double noise = 1e-9;
  double largest = 0;
  for (int age = 0; age <= model.oldest_age(); age++) {
    largest = std::max(largest, model.sample(age).error());
  }
  const double top = largest < noise ? 1 : round_up_to_tick(largest);
  const int first_frame = ui.session.timeline().frame() - model.oldest_age();

  const Rect heading = box.cut_top(14);
  const Rect axis = box.cut_bottom(16);
  box.cut_top(3);
  draw_caption(ui, heading, format_number(top, 9));
  draw_caption(ui, axis, std::to_string(first_frame));
  draw_caption(ui, axis, std::to_string(first_frame + Model::remembered_frames), ui::Align::right);
  ui.paint.dashed_line(box.at(0, 0), box.at(1, 0), ui.colors.rule);
  ui.paint.line(box.at(0, 1), box.at(1, 1), ui.colors.rule);

  std::vector<Vec> curve;
  const auto place_of = [&](int age) {
    const double across = (model.oldest_age() - age) / double{Model::remembered_frames};
    return box.at(across, 1 - model.sample(age).error() / top);
  };
  for (int age = model.oldest_age(); age > 0; age -= 4) {
    curve.push_back(place_of(age));
  }
  curve.push_back(place_of(0));
  ui.paint.polyline(curve, ui.colors.orange, 1.5);
  ui.paint.disc(curve.back(), 3, ui.colors.orange);

  const double now = model.sample(0).error();
  ui.paint.text(
      heading, now < noise ? ui.say(text::no_error) : format_fixed(now, top < 0.1 ? 6 : 3),
      {ui.colors.orange, ui::Align::right, now < noise ? ui::Face::sans : ui::Face::mono, 12});
}

} // namespace subpixel::motion
