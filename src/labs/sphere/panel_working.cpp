#include "labs/sphere/panel_working.hpp"

#include <utility>

#include "base/number_text.hpp"
#include "kernels/angle.hpp"
#include "ui/button.hpp"

namespace subpixel::sphere {
namespace {

using ui::Rect;

struct Step {
  Text label;
  std::string working;
};

using Steps = std::array<Step, Model::step_count>;

std::string listed(std::span<const float> numbers) {
  std::string list;
  for (const float number : numbers) {
    append_to_list(list, format_fixed(number, numbers.size() > 3 ? 2 : 3));
  }
  return list;
}

std::string listed(const Point3& point) {
  return std::isnan(point.x) ? "NaN" : "(" + listed(std::array{point.x, point.y, point.z}) + ")";
}

std::string in_degrees(float angle) {
  return std::isnan(angle) ? "NaN" : format_fixed(to_degrees(angle), 1) + "°";
}

Steps steps_by_angles(const Sampler& sampler, const Attempt& attempt) {
  const std::string u = format_fixed(attempt.numbers[0], 3);
  const std::string v = format_fixed(attempt.numbers[1], 3);
  const char* formula =
      sampler.has_negative_area ? "asin(2 × {0} + 1) = {1}" : "asin(2 × {0} − 1) = {1}";
  if (sampler.method == SphereMethod::polar) {
    formula = "({0} − 0.5) × 180° = {1}";
  }
  return {{{sampler.method == SphereMethod::fibonacci ? tr("sphere.panel.counted")
                                                      : tr("sphere.panel.numbers"),
            fill_in("u = {0}, v = {1}", {u, v})},
           {tr("sphere.panel.latitude"), fill_in(formula, {u, in_degrees(attempt.latitude)})},
           {tr("sphere.panel.longitude"),
            fill_in("{0} × 360° = {1}", {v, in_degrees(attempt.longitude)})},
           {tr("sphere.panel.point"), listed(attempt.point)}}};
}

Steps steps_by_scaling(const Sampler& sampler, const Attempt& attempt) {
  const std::string length = format_fixed(length_of(attempt.raw), 3);
  return {{{tr("sphere.panel.numbers"),
            listed(std::span(attempt.numbers).first(sampler.numbers_a_try()))},
           {sampler.method == SphereMethod::gaussian ? tr("sphere.panel.gaussians")
                                                     : tr("sphere.panel.inCube"),
            listed(attempt.raw)},
           {tr("sphere.panel.length"), length},
           {tr("sphere.panel.point"),
            attempt.is_kept ? listed(attempt.point) : translate(tr("sphere.panel.thrownAway"))}}};
}

} // namespace

void draw_steps(ui::Context& ui, Rect box, const Model& model) {
  const Sampler& sampler = model.sets()[0].sampler();
  const Steps steps = sampler.goes_by_angles() ? steps_by_angles(sampler, model.attempt())
                                               : steps_by_scaling(sampler, model.attempt());
  const int shown = ui.values.whole("step");
  const Rect button = box.cut_bottom(32).cut_left(160);
  const std::array colors{ui.colors.text, ui.colors.orange, ui.colors.accent, ui.colors.text};
  for (size_t index = 0; index < steps.size(); index++) {
    Rect row = box.cut_top(25);
    const bool is_reached = std::cmp_less(index, shown);
    ui.paint.text(row.cut_left(std::min(150.0, row.width * 0.35)),
                  std::to_string(index + 1) + "  " + translate(steps[index].label),
                  {.color = is_reached ? ui.colors.text : ui.colors.muted, .size = 12});
    ui.paint.text(row, is_reached ? steps[index].working : "…",
                  {is_reached ? colors[index] : ui.colors.muted, ui::Align::left, ui::Face::mono});
  }

  const bool is_last = shown == Model::step_count;
  if (ui::button(ui, "next", button,
                 translate(is_last ? tr("sphere.panel.nextTry") : tr("sphere.panel.nextStep")))) {
    ui.change({number_edit("step", is_last ? 1 : shown + 1),
               ui.values.clamped_edit("pick", ui.values.whole("pick") + (is_last ? 1 : 0))});
  }
}

} // namespace subpixel::sphere
