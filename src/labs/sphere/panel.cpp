#include "ui/panel.hpp"

#include <memory>

#include "base/number_text.hpp"
#include "kernels/angle.hpp"
#include "labs/sphere/panel_figures.hpp"
#include "labs/sphere/panel_working.hpp"

namespace subpixel::sphere {
namespace {

using ui::Rect;
using ui::Vec;

// On a globe it rides the meridian that faces the viewer, and on a map the middle.
void drag_band(ui::Context& ui, ui::Stage& stage, const Model& model) {
  const Globe globe = model.globe(0);
  const bool is_map = model.camera() == Camera::map;
  const double radius = is_map ? map_box(0, model.sets().size()).height / 2.0 : globe.radius;
  const double pitch = model.pitch();
  const double seen = std::clamp(ui.values.number("band") - pitch, -90.0, 90.0);
  const Vec place = stage.to_canvas(
      {globe.middle_x - 0.5, Globe::middle_y - 0.5 - radius * std::sin(to_radians(seen))});
  if (const auto held = stage.handle("band", place, place)) {
    const double height = (Globe::middle_y - 0.5 - stage.to_screen(*held).y) / radius;
    const double latitude = to_degrees(std::asin(std::clamp(height, -1.0, 1.0))) + pitch;
    ui.change({ui.values.clamped_edit("band", std::round(latitude))});
  }
}

// The sine and the cosine of the band's latitude, on a globe that is seen from the side.
void draw_lengths(ui::Context& ui, const ui::Stage& stage, const Globe& globe) {
  const double latitude = to_radians(ui.values.number("band"));
  const double height = std::sin(latitude);
  const double ring = std::cos(latitude);
  const auto at = [&](double right, double up) {
    return stage.to_canvas(
        {globe.middle_x - 0.5 + globe.radius * right, Globe::middle_y - 0.5 - globe.radius * up});
  };
  const ui::Rgba dark = to_rgba(ink::background);
  // `side` is -1 for words that end at `place`, and 1 for words that begin there.
  const auto measure = [&](Vec end, Bgr555 color, const std::string& words, Vec place, int side) {
    ui.paint.line(at(0, height), end, dark, 7);
    ui.paint.line(at(0, height), end, to_rgba(color), 3);
    const ui::TextStyle style{.color = to_rgba(color), .align = ui::Align::middle, .size = 12};
    const double width = ui.paint.text_width(words, style) + 8;
    const Rect plate{side < 0 ? place.x - width : place.x, place.y - 9, width, 18};
    ui.paint.fill(plate, dark, 4);
    ui.paint.text(plate, words, style);
  };
  measure(at(0, 0), ink::blue,
          translate(tr("sphere.panel.height", "length"), {format_number(height, 2)}),
          at(0, height / 2) + Vec{-14, 0}, -1);
  measure(at(ring, height), ink::orange,
          translate(tr("sphere.panel.ringRadius", "length"), {format_number(ring, 2)}),
          at(0, height) + Vec{14, height > 0.7 ? 16.0 : -16.0}, 1);
}

// The grip takes swipes in every direction, so it leaves the screen beside the spheres to scroll
// by.
void turn_spheres(ui::Context& ui, const ui::Stage& stage, const Model& model) {
  const Globe first = model.globe(0);
  const double side = 2 * first.half_side;
  const double spread = model.globe(model.sets().size() - 1).middle_x - first.middle_x;
  const Rect box{first.middle_x - side / 2, Globe::middle_y - side / 2, side + spread, side};
  const ui::Grip grip = ui.grip("handle:sphere", stage.box_of(box));
  if (grip.is_held && !grip.has_begun) {
    // The surface under the pointer keeps up with it.
    const Vec turn = grip.motion * to_degrees(1 / ((first.half_side - 1) * stage.pixel()));
    ui.change(turned(ui.values, turn.x, turn.y));
  }
}

void label_sets(const ui::Context& ui, const ui::Stage& stage, const Model& model) {
  const auto sets = model.sets();
  for (size_t set = 0; set < sets.size() && sets.size() > 1; set++) {
    const double left = 120 * static_cast<double>(set);
    stage.label({left, 5, 120, 12}, name_of(sets[set]), ink::white, ui::Align::middle);
    if (ui.shows("verdict")) {
      const auto verdict = static_cast<size_t>(sets[set].statistics().verdict);
      stage.label({left, 143, 120, 12}, translate(verdicts[verdict].label), ink::violet,
                  ui::Align::middle);
    }
  }
  if (sets[0].sampler().has_negative_area) {
    stage.label({0, 74, 240 / static_cast<double>(sets.size()), 12},
                translate(tr("sphere.panel.noPoints")), ink::pink, ui::Align::middle);
  }
}

void draw_legend(ui::Context& ui, ui::Stage& stage, View view) {
  const ui::LegendEntry zone{
      translate(view == View::band ? tr("sphere.panel.inBand") : tr("sphere.panel.beyond60")),
      ink::orange, ui::Mark::solid, "colors"};
  const ui::LegendEntry rest{translate(tr("sphere.panel.theRest")), ink::blue};
  const bool has_shell = ui.values.text("method") == "shell" || ui.values.text("versus") == "shell";
  if (view == View::one) {
    stage.legend({{translate(tr("sphere.panel.thisTry")), ink::white},
                  {translate(tr("sphere.panel.earlier")), ink::blue}});
  } else if (ui.values.is_on("rejects") && has_shell) {
    stage.legend({zone, rest, {translate(tr("sphere.panel.rejected")), ink::pink}});
  } else {
    stage.legend({zone, rest});
  }
}

class Panel final : public ui::Panel {
public:
  void draw_over_screen(ui::Context& ui, ui::Stage& stage) override {
    const auto& model = ui::model_of<Model>(ui);
    const View view = ui.values.choice<View>("view");
    if (view == View::band) {
      if (model.camera() == Camera::side && ui.shows("lengths")) {
        draw_lengths(ui, stage, model.globe(0));
      }
      drag_band(ui, stage, model);
    }
    if (model.camera() != Camera::map) {
      turn_spheres(ui, stage, model);
    }
    label_sets(ui, stage, model);
    if (ui.shows("colors")) {
      draw_legend(ui, stage, view);
    }
  }

  std::vector<ui::Figure> figures(ui::Context& ui, double /*width*/) override {
    const auto& model = ui::model_of<Model>(ui);
    const View view = ui.values.choice<View>("view");
    if (view == View::one) {
      return {
          {tr("sphere.figures.working"), 340, [&](Rect box) { draw_steps(ui, box, model); }, 176}};
    }
    const bool is_shell = model.sets()[0].sampler().method == SphereMethod::shell;
    return {
        {view == View::band ? tr("sphere.figures.band") : tr("sphere.figures.caps"), 230,
         [&ui, &model, view](Rect box) { draw_shares(ui, box, model, view == View::band); },
         height_of_shares(ui, model)},
        {tr("sphere.figures.histogram"), 190, [&](Rect box) { draw_histogram(ui, box, model); },
         168},
        is_shell ? ui::Figure{tr("sphere.figures.slice"), 150,
                              [&](Rect box) { draw_slice(ui, box, model); }, 168}
                 : ui::Figure{tr("sphere.figures.map"), 150,
                              [&](Rect box) { draw_small_map(ui, box, model); }, 168},
    };
  }
};

} // namespace

std::unique_ptr<ui::Panel> make_panel() {
  return std::make_unique<Panel>();
}

} // namespace subpixel::sphere
