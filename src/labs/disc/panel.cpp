#include "ui/panel.hpp"

#include <memory>

#include "base/number_text.hpp"
#include "labs/disc/model.hpp"
#include "ui/plot.hpp"
#include "ui/table.hpp"

namespace subpixel::disc {
namespace {

using ui::Rect;
using ui::Vec;

constexpr std::array all_methods{Method::naive, Method::sqrt, Method::rejection};

const Option& option_of(Method method) {
  return methods[static_cast<size_t>(method)];
}

void draw_shares(ui::Context& ui, Rect box, const Model& model, Range radii) {
  draw_share(ui, box, translate(tr("disc.panel.area")),
             radii.max * radii.max - radii.min * radii.min, ui.colors.muted);
  for (const Method method : all_methods) {
    if (method != model.method() && !ui.shows("otherMethods")) {
      continue;
    }
    draw_share(ui, box, ui.label_of(option_of(method)), model.scatter(method).share_between(radii),
               method == model.method() ? ui.colors.orange : ui.colors.blue);
  }
}

// Dragging up and down it sets p.
void draw_inverse(ui::Context& ui, Rect box, const Model& model) {
  box.cut_left(46);
  box.cut_bottom(15);
  const ui::Plot plot{box.inset(4, 5), {0, 1}, {0, 1}};
  ui.paint.fill(plot.box, ui.colors.surface);
  std::vector<Vec> area;
  std::vector<Vec> points;
  for (int step = 0; step <= 40; step++) {
    const double r = step / 40.0;
    area.push_back(plot.at(r, r * r));
    points.push_back(plot.at(r, model.scatter(model.method()).share_between({0, r})));
  }
  ui.paint.polyline(area, ui::faded(ui.colors.muted, 0.5), 5);
  ui.paint.polyline(points, ui.colors.blue, 1.5);
  Rect key = plot.box.inset(5, 2);
  ui.paint.text(key.cut_top(13), translate(tr("disc.panel.ofPoints")),
                {.color = ui.colors.blue, .size = 11});
  draw_caption(ui, key.cut_top(13), translate(tr("disc.panel.ofArea")));

  const double r = model.radius_for(model.p());
  const Vec start = plot.at(0, model.p());
  const Vec corner = plot.at(r, model.p());
  const Vec across = start + (corner - start) * std::min(model.travel(), 1.0);
  const Vec down = across + (plot.at(r, 0) - corner) * std::clamp(model.travel() - 1, 0.0, 1.0);
  ui.paint.line(start, across, ui.colors.orange, 2);
  ui.paint.line(across, down, ui.colors.orange, 2);
  ui.paint.disc(down, 4, ui.colors.orange);
  const ui::TextStyle style{.color = ui.colors.orange, .align = ui::Align::middle, .size = 12};
  ui.paint.text({start.x - 54, start.y - 8, 52, 16}, "p = " + format_number(model.p(), 2), style);
  const double label_left = std::min(corner.x - 30, box.right() - 54);
  ui.paint.text({label_left, plot.box.bottom() + 5, 60, 16}, "r = " + format_number(r, 3), style);

  const ui::Grip grip = ui.grip("handle:p", {box.left - 46, box.top, 70, box.height});
  if (grip.is_held) {
    const double share = (plot.box.bottom() - grip.pointer.y) / plot.box.height;
    ui.change({ui.values.clamped_edit("p", std::round(share * 100) / 100)});
  }
}

void drag_ring(ui::Context& ui, ui::Stage& stage, const Model& model) {
  const Plane plane = model.plane(model.method());
  const Vec centre = stage.to_canvas({plane.origin_x - 0.5, plane.origin_y - 0.5});
  const double unit = plane.scale * stage.pixel();
  if (const auto held =
          stage.handle("ring", centre + Vec{ui.values.number("ring") * unit, 0}, centre)) {
    const double radius = std::round((*held - centre).length() / unit * 100) / 100;
    ui.change({ui.values.clamped_edit("ring", radius)});
  }
}

void label_discs(ui::Context& ui, const ui::Stage& stage, const Model& model) {
  for (const Method method : all_methods) {
    Rect column{80.0 * static_cast<int>(method), 0, 80, 160};
    const std::string name(option_of(method).name);
    if (ui.grip("press:" + name, stage.box_of(column)).is_clicked) {
      ui.change({{"method", name}});
    }
    stage.label(column.cut_top(18), ui.label_of(option_of(method)),
                method == model.method() ? ink::white : ink::violet, ui::Align::middle);
    stage.label(column.cut_bottom(13).cut_top(11), translate(tr("disc.panel.byRadius")),
                ink::violet, ui::Align::middle);
  }
  if (model.method() == Method::rejection) {
    const std::string kept = format_percent(model.scatter(Method::rejection).acceptance());
    stage.label({160, 93, 80, 11}, std::string(translate(tr("disc.panel.triesKept"))) + " " + kept,
                ink::pink, ui::Align::middle);
  }
}

class Panel final : public ui::Panel {
public:
  void draw_over_screen(ui::Context& ui, ui::Stage& stage) override {
    const auto& model = ui::model_of<Model>(ui);
    if (ui.shows("ring")) {
      drag_ring(ui, stage, model);
    }
    if (!model.is_enlarged()) {
      label_discs(ui, stage, model);
    }
    const ui::LegendEntry ring{translate(tr("disc.panel.inRing")), ink::orange, ui::Mark::solid,
                               "ring"};
    const ui::LegendEntry circle{translate(tr("disc.panel.circle")), ink::white, ui::Mark::hollow,
                                 "circle"};
    if (model.is_shown(Method::rejection)) {
      stage.legend({ring, {translate(tr("disc.panel.rejected")), ink::pink}, circle});
    } else {
      stage.legend({ring, circle});
    }
  }

  std::vector<ui::Figure> figures(ui::Context& ui, double /*width*/) override {
    constexpr double height = 168;
    const double bars = ui.shows("otherMethods") ? height : 104;
    const auto& model = ui::model_of<Model>(ui);
    return {
        {tr("disc.figures.ring"), 160, [&](Rect box) { draw_shares(ui, box, model, model.ring()); },
         bars},
        {tr("disc.figures.inner"), 160, [&](Rect box) { draw_shares(ui, box, model, {0, 0.5}); },
         bars},
        {tr("disc.figures.inverse"), 240, [&](Rect box) { draw_inverse(ui, box, model); }, height},
    };
  }
};

} // namespace

std::unique_ptr<ui::Panel> make_panel() {
  return std::make_unique<Panel>();
}

} // namespace subpixel::disc
