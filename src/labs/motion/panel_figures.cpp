#include "labs/motion/panel_figures.hpp"

#include "base/number_text.hpp"
#include "ui/figures.hpp"
#include "ui/table.hpp"

namespace subpixel::motion {
namespace {

using ui::Rect;
using ui::Vec;

std::vector<std::string> pair(double x, double y, int decimals) {
  return {format_fixed(x, decimals), format_fixed(y, decimals)};
}

std::string ratio(const Dda& dda) {
  return std::to_string(dda.a) + "/" + std::to_string(dda.b);
}

// How many places a coordinate can take inside one pixel. 0 is too many to count.
int places_in_a_pixel(const Storage& storage, const StoredAxis& axis) {
  switch (storage.type) {
  case NumberType::whole:
    return 1;
  case NumberType::fixed:
    return 1 << storage.fraction_bits;
  case NumberType::dda:
    return axis.dda().b;
  case NumberType::floating:
    break;
  }
  return 0;
}

// The distance between the velocities that can be stored, or 0 where they are too close to show.
// A DDA's denominator follows the velocity, so it has no grid.
double grid_pitch(const Model& model, const VelocityPlane& plane) {
  const int places = places_in_a_pixel(model.storage(), model.x());
  const bool has_grid = model.storage().type != NumberType::dda && places > 0;
  return has_grid && plane.unit / places >= plane.least_pitch ? plane.unit / places : 0;
}

// A coordinate's ticks along the bottom or left edge of the drawn pixel.
void draw_ticks(ui::Context& ui, Vec from, Vec to, Vec tick, int places) {
  constexpr int most_ticks = 16;
  for (int i = 0; places <= most_ticks && i < places; i++) {
    const Vec foot = from + (to - from) * (static_cast<double>(i) / places);
    ui.paint.line(foot, foot + tick, ui.colors.muted);
  }
}

// A ring, or for a place outside the box, an arrow toward it and its distance from the ball.
void draw_exact_place(ui::Context& ui, Rect box, Vec ball, Vec exact, double distance) {
  if (box.clamp(exact) == exact) {
    ui.paint.ring(exact, 7, ui.colors.blue, 1.5);
    return;
  }
  ui.paint.text(box.cut_bottom(16),
                translate(tr("motion.panel.away", "distance"), {format_number(distance, 1)}),
                {.color = ui.colors.blue, .align = ui::Align::middle, .size = 12});
  ui.paint.arrow(ball, box.last_inside(box.clamp(ball), exact), ui.colors.blue, 1.5);
}

std::vector<ui::TableRow> variable_rows(const ui::Context& ui, const Model& model) {
  const Sample& now = model.sample(0);
  const NumberType type = model.storage().type;
  const int decimals = type == NumberType::whole ? 0 : 5;
  const ui::TableRow position{translate(tr("motion.panel.position")), pair(now.x, now.y, decimals),
                              ui.colors.orange};
  std::vector<ui::TableRow> rows{{"", {"x", "y"}, ui.colors.muted}};

  if (type == NumberType::dda) {
    const Dda& x = model.x().dda();
    const Dda& y = model.y().dda();
    const bool is_stray = has_stray_remainder(x) || has_stray_remainder(y);
    rows.push_back({"A / B", {ratio(x), ratio(y)}});
    rows.push_back({"q", pair(x.q, y.q, 0)});
    rows.push_back({"r", pair(x.r, y.r, 0), is_stray ? ui.colors.pink : 0});
  } else {
    rows.push_back({translate(tr("motion.panel.velocity")),
                    pair(model.x().velocity(), model.y().velocity(), decimals)});
  }
  rows.push_back(position);
  if (type != NumberType::dda && ui.shows("exactRow")) {
    rows.push_back(
        {translate(tr("motion.panel.exact")), pair(now.exact_x, now.exact_y, 5), ui.colors.blue});
  }
  if (ui.shows("pixelRow")) {
    rows.push_back({translate(tr("motion.panel.pixel")), pair(now.px, now.py, 0)});
  }
  if (type == NumberType::fixed) {
    rows.push_back({translate(tr("motion.panel.raw")),
                    pair(model.x().raw().position, model.y().raw().position, 0)});
  } else if (type != NumberType::dda && ui.shows("exactRow")) {
    // Keeps the rows in their places when the type changes.
    rows.push_back({"", {""}});
  }
  return rows;
}

} // namespace

double variables_height(const ui::Context& ui, const Model& model) {
  constexpr double title_and_padding = 36;
  constexpr double row_height = 22;
  const auto rows = static_cast<double>(variable_rows(ui, model).size());
  return std::min(title_and_padding + rows * row_height, ui::Figure{}.height);
}

void draw_variables(ui::Context& ui, Rect box, const Model& model) {
  draw_table(ui, box, variable_rows(ui, model));
}

void draw_magnifier(ui::Context& ui, Rect box, const Model& model) {
  const Sample& now = model.sample(0);
  const double side = std::min(box.width, box.height) / 1.7;
  // The square is all the positions that are drawn at this pixel.
  const double lead = model.storage().rounding == Rounding::nearest ? 0.5 : 0;
  const Rect cell = Rect::around(box.middle(), side / 2);
  const auto place_of = [&](double x, double y) {
    return cell.at(x - now.px + lead, y - now.py + lead);
  };

  ui.paint.push_clip(box);
  ui.paint.fill(box, ui.colors.surface);
  ui.paint.fill(cell, ui::faded(ui.colors.orange, 0.18));
  for (int i = -2; i <= 3; i++) {
    ui.paint.line({cell.at(i, 0).x, box.top}, {cell.at(i, 0).x, box.bottom()}, ui.colors.rule);
    ui.paint.line({box.left, cell.at(0, i).y}, {box.right(), cell.at(0, i).y}, ui.colors.rule);
  }
  const Vec whole = place_of(now.px, now.py);
  for (const double back : {-side, 0.0}) {
    draw_ticks(ui, {whole.x + back, cell.bottom()}, {whole.x + back + side, cell.bottom()}, {0, 4},
               places_in_a_pixel(model.storage(), model.x()));
    draw_ticks(ui, {cell.left, whole.y + back}, {cell.left, whole.y + back + side}, {-4, 0},
               places_in_a_pixel(model.storage(), model.y()));
  }
  for (int age = std::min(12, model.oldest_age()); age > 0; age--) {
    const Sample& earlier = model.sample(age);
    ui.paint.disc(place_of(earlier.x, earlier.y), 2, ui::faded(ui.colors.orange, 0.5));
  }
  const Rect caption = box.cut_top(16);
  draw_exact_place(ui, box, place_of(now.x, now.y), place_of(now.exact_x, now.exact_y),
                   now.error());
  ui.paint.disc(place_of(now.x, now.y), 4, ui.colors.orange);
  ui.paint.pop_clip();
  draw_caption(ui, caption.inset(4, 0),
               "(" + std::to_string(now.px) + ", " + std::to_string(now.py) + ")",
               ui::Align::middle);
}

void draw_reachable(ui::Context& ui, const VelocityPlane& plane, const Model& model, double dy,
                    ui::Rgba color) {
  const double half = (plane.reach + 0.5) * plane.unit;
  if (model.aim().mode() == AimMode::unit_dy) {
    ui.paint.line(plane.origin + Vec{-half, dy * plane.unit},
                  plane.origin + Vec{half, dy * plane.unit}, color, 1.5);
  } else if (model.aim().mode() == AimMode::angle) {
    ui.paint.ring(plane.origin, model.aim().speed() * plane.unit, color, 1.5);
  }

  const double pitch = grid_pitch(model, plane);
  if (pitch == 0) {
    return;
  }
  const int count = static_cast<int>(std::lround(plane.reach * plane.unit / pitch));
  for (int y = -count; y <= count; y++) {
    for (int x = -count; x <= count; x++) {
      ui.paint.fill(Rect::around(plane.origin + Vec{x * pitch, y * pitch}, pitch > 12 ? 2 : 1),
                    color);
    }
  }
}

void draw_velocity_plane(ui::Context& ui, Rect box, const Model& model) {
  const Aim& aim = model.aim();
  const Vec stored{model.launch_velocity().dx, model.launch_velocity().dy};
  // With dy held at 1, a ball that is steered while it rises goes on rising.
  const double dy = aim.dy().to_double();
  const Vec wanted{aim.dx().to_double(), stored.y * dy < 0 ? -dy : dy};
  const double largest =
      aim.mode() == AimMode::angle ? aim.speed() : std::max(std::abs(wanted.x), std::abs(wanted.y));
  const int reach = std::max(2, static_cast<int>(std::ceil(largest)));

  const double side = std::min(box.height, box.width - 52);
  const Rect square = Rect::around(box.cut_left(side).middle(), side / 2);
  const VelocityPlane plane{square.middle(), side / (2 * reach + 1), reach};
  ui.paint.fill(square, ui.colors.surface, 4);
  const bool is_any_direction = aim.mode() == AimMode::components || aim.mode() == AimMode::ratios;
  if (is_any_direction && grid_pitch(model, plane) == 0) {
    ui.paint.fill(square, ui::faded(ui.colors.blue, 0.16), 4);
  }
  ui.paint.line(square.at(0, 0.5), square.at(1, 0.5), ui.colors.rule);
  ui.paint.line(square.at(0.5, 0), square.at(0.5, 1), ui.colors.rule);
  draw_reachable(ui, plane, model, wanted.y, ui.colors.blue);
  ui.paint.arrow(plane.origin, plane.origin + stored * plane.unit, ui.colors.orange, 2);
  ui.paint.ring(plane.origin + wanted * plane.unit, 4.5, ui.colors.text, 1.2);

  const auto draw_figure = [&](const Text& label, const std::string& value) {
    draw_caption(ui, box.cut_top(18), translate(label), ui::Align::right);
    ui.paint.text(box.cut_top(20), value, {ui.colors.text, ui::Align::right, ui::Face::mono, 12});
  };
  box = box.inset(0, 14);
  box.cut_left(2);
  draw_figure(tr("motion.panel.speed"), format_fixed(stored.length(), 2));
  box.cut_top(10);
  draw_figure(tr("motion.panel.heading"), format_fixed(model.launch_heading(), 1) + "°");
}

} // namespace subpixel::motion
