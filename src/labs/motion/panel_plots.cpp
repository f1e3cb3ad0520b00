#include "labs/motion/panel_plots.hpp"

#include <functional>

#include "base/number_text.hpp"
#include "ui/table.hpp"

namespace subpixel::motion {
namespace {

using ui::Rect;
using ui::Vec;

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

// Cuts the axis off the bottom of the box.
void draw_time_axis(ui::Context& ui, Rect& box, const Model& model) {
  const int first_frame = ui.session.timeline().frame() - model.oldest_age();
  const Rect axis = box.cut_bottom(16);
  draw_caption(ui, axis, std::to_string(first_frame));
  draw_caption(ui, axis, std::to_string(first_frame + Model::remembered_frames), ui::Align::right);
  ui.paint.line(box.at(0, 1), box.at(1, 1), ui.colors.rule);
}

// `height_of` runs from 0 at the bottom of the box to 1 at its top. Returns the curve's end.
Vec draw_curve(ui::Context& ui, Rect box, const Model& model, ui::Rgba color,
               const std::function<double(const Sample&)>& height_of) {
  const auto place_of = [&](int age) {
    const double across = (model.oldest_age() - age) / double{Model::remembered_frames};
    return box.at(across, 1 - height_of(model.sample(age)));
  };
  std::vector<Vec> curve;
  for (int age = model.oldest_age(); age > 0; age -= 4) {
    curve.push_back(place_of(age));
  }
  curve.push_back(place_of(0));
  ui.paint.polyline(curve, color, 1.5);
  ui.paint.disc(curve.back(), 3, color);
  return curve.back();
}

} // namespace

void draw_error_plot(ui::Context& ui, Rect box, const Model& model) {
  double largest = 0;
  for (int age = 0; age <= model.oldest_age(); age++) {
    largest = std::max(largest, model.sample(age).error());
  }
  const double top = largest < error_noise ? 1 : round_up_to_tick(largest);

  const Rect heading = box.cut_top(14);
  box.cut_top(3);
  draw_caption(ui, heading, format_number(top, 9));
  draw_time_axis(ui, box, model);
  ui.paint.dashed_line(box.at(0, 0), box.at(1, 0), ui.colors.rule);
  draw_curve(ui, box, model, ui.colors.orange,
             [top](const Sample& then) { return then.error() / top; });

  const double now = model.sample(0).error();
  if (now < error_noise) {
    ui.paint.text(heading, translate(tr("motion.panel.noError")),
                  {ui.colors.orange, ui::Align::right});
  } else {
    ui.paint.text(heading, format_fixed(now, top < 0.1 ? 6 : 3),
                  {ui.colors.orange, ui::Align::right, ui::Face::mono, 12});
  }
}

void draw_race_plot(ui::Context& ui, Rect box, const Model& model) {
  // The bottom of the plot stands for no error at all.
  constexpr double lowest_power = -8;
  constexpr double highest_power = 3;
  const auto height_of = [](double error) {
    const double power = std::log10(std::max(std::abs(error), error_noise));
    return std::max(0.0, (power - lowest_power) / (highest_power - lowest_power));
  };

  const Rect scale = box.cut_left(48);
  box.cut_right(34);
  draw_time_axis(ui, box, model);
  for (const double level : {100.0, 1.0, 0.01, 0.0001, 0.0}) {
    const Vec start = box.at(0, 1 - height_of(level));
    ui.paint.dashed_line(start, {box.right(), start.y}, ui.colors.rule);
    draw_caption(ui, {scale.left, start.y - 7, scale.width - 6, 14}, format_number(level),
                 ui::Align::right);
  }

  const std::array colors{ui.colors.pink, ui.colors.orange, ui.colors.accent, ui.colors.text};
  std::vector<Vec> labels;
  for (size_t lane = 0; lane < colors.size(); lane++) {
    Vec label = draw_curve(ui, box, model, colors[lane], [&](const Sample& then) {
      return height_of(then.rival_x[lane] - then.exact_x);
    });
    // Names of curves that end together are stacked.
    const auto is_in_the_way = [&label](Vec other) { return std::abs(other.y - label.y) < 11; };
    const double away = label.y > box.middle().y ? -4 : 4;
    while (std::ranges::any_of(labels, is_in_the_way)) {
      label.y += away;
    }
    labels.push_back(label);
    ui.paint.text({label.x + 7, label.y - 9, 34, 14},
                  ui.label_of(ui.values.parameter("number").options[lane]),
                  {.color = colors[lane], .size = 11});
  }
}

} // namespace subpixel::motion
