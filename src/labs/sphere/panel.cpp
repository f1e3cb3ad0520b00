#include "ui/panel.hpp"

#include <memory>

#include "engine/number_text.hpp"
#include "kernels/angle.hpp"
#include "labs/sphere/model.hpp"
#include "labs/sphere/text.hpp"
#include "ui/table.hpp"

namespace subpixel::sphere {
namespace {

using ui::Rect;

std::string percentage(double share) {
  return format_fixed(100 * share, 1) + "%";
}

void draw_share(ui::Context& ui, Rect& box, const Text& label, double share, ui::Rgba color) {
  draw_table(ui, box.cut_top(20), {{ui.say(label), {percentage(share)}}});
  Rect bar = box.cut_top(12).inset(0, 3);
  ui.paint.fill(bar, ui.colors.rule, 3);
  ui.paint.fill(bar.cut_left(bar.width * share), color, 3);
}

void draw_verdict(ui::Context& ui, Rect box, const Model& model) {
  draw_share(ui, box, text::of_points, model.statistics().cap_share, ui.colors.orange);
  draw_share(ui, box, text::of_area, cap_area_share(), ui.colors.muted);
  draw_table(ui, box.cut_top(24), {{ui.say(text::tries_kept), {percentage(model.acceptance())}}});

  const std::optional<bool> is_uniform = model.statistics().is_uniform();
  const Text* words = &text::too_few;
  ui::Rgba color = ui.colors.muted;
  if (is_uniform.has_value()) {
    words = *is_uniform ? &text::even : &text::uneven;
    color = *is_uniform ? ui.colors.blue : ui.colors.pink;
  }
  const Rect badge = box.cut_bottom(26);
  ui.paint.fill(badge, ui.colors.surface, 6);
  ui.paint.text(badge.inset(6, 0), ui.say(*words), {color, ui::Align::middle});
}

void draw_bands(ui::Context& ui, Rect box, const Statistics& statistics) {
  const Rect axis = box.cut_bottom(16);
  draw_caption(ui, axis, ui.say(text::south));
  draw_caption(ui, axis, ui.say(text::north), ui::Align::right);

  const double even_share = 1.0 / Statistics::band_count;
  const double top = std::max(2.4 * even_share, std::ranges::max(statistics.band_shares));
  Rect columns = box;
  for (const double share : statistics.band_shares) {
    Rect column = columns.cut_left(box.width / Statistics::band_count).inset(1, 0);
    ui.paint.fill(column.cut_bottom(box.height * share / top), ui.colors.blue);
  }
  const double even_height = 1 - even_share / top;
  ui.paint.dashed_line(box.at(0, even_height), box.at(1, even_height), ui.colors.text);
}

void draw_map(ui::Context& ui, Rect box, const Cloud& cloud) {
  constexpr size_t most_dots = 1500;
  ui.paint.fill(box, to_rgba(ink::background));
  const Rect inside = box.inset(1, 1);
  for (const Point3& point :
       std::span(cloud.points).first(std::min(cloud.points.size(), most_dots))) {
    const MapPlace place = on_equal_area_map(point);
    ui.paint.fill(Rect::around(inside.at(place.east, 1 - place.north), 0.6),
                  to_rgba(ink_for(point)));
  }
}

class Panel final : public ui::Panel {
public:
  void draw_over_screen(ui::Context& ui, ui::Stage& stage) override {
    const ui::Grip grip = ui.grip("surface:sphere", stage.screen());
    if (grip.is_held && !grip.has_begun) {
      // The surface under the pointer keeps up with it.
      const ui::Vec turn = grip.motion * to_degrees(1 / (sphere_radius * stage.pixel()));
      ui.change(turned(ui.values, turn.x, turn.y));
    }
    stage.legend({{ui.say(text::beyond_60), ink::orange}, {ui.say(text::the_rest), ink::blue}});
  }

  std::vector<ui::Figure> figures(ui::Context& ui, double /*width*/) override {
    const auto& model = ui::model_of<Model>(ui);
    return {
        {text::caps, 220, [&](Rect box) { draw_verdict(ui, box, model); }},
        {text::bands, 170, [&](Rect box) { draw_bands(ui, box, model.statistics()); }},
        {text::map, 170, [&](Rect box) { draw_map(ui, box, model.cloud()); }},
    };
  }
};

} // namespace

std::unique_ptr<ui::Panel> make_panel() {
  return std::make_unique<Panel>();
}

} // namespace subpixel::sphere
