#include "labs/deadzone/panel_plain.hpp"

#include <algorithm>

#include "engine/description.hpp"

namespace subpixel::deadzone {
namespace {

using ui::Align;
using ui::Rect;
using ui::Vec;

constexpr Rect square{4, 4, 113, 113};
constexpr int magnification = 3;

bool is_close_up(const ui::Context& ui) {
  return ui.shows("close-up") && !ui.shows("traces");
}

Vec place_of(const ui::Stage& stage, const Plane& plane, Point point) {
  return stage.to_canvas(
      {plane.origin_x + point.x * plane.scale, plane.origin_y - point.y * plane.scale});
}

// Each run of one colour in a row is one box.
void paint_stick_side(ui::Context& ui, const ui::Stage& stage, const Screen& screen) {
  constexpr int side = 121;
  for (int y = 0; y < side; y++) {
    int start = 0;
    for (int x = 1; x <= side; x++) {
      if (x == side || screen.at(x, y) != screen.at(start, y)) {
        ui.paint.fill(stage.box_of({1.0 * start, 1.0 * y, 1.0 * (x - start), 1}),
                      to_rgba(screen.at(start, y)));
        start = x;
      }
    }
  }
}

void label_coordinates(const ui::Stage& stage, Point offset) {
  constexpr Rect top{6, 6, 109, 10};
  constexpr Rect bottom{6, 105, 109, 10};
  stage.label(top, "(0, 0)", ink::white);
  stage.label(top, "(1, 0)", ink::white, Align::right);
  stage.label(bottom, "(0, 1)", ink::white);
  stage.label(bottom, "(1, 1)", ink::white, Align::right);

  // On the side of the dot that the arrow does not come from, and clear of the corners' labels.
  const double row = stick_plane.row(offset) + (offset.y < 0 ? 5 : -15);
  const double column = stick_plane.column(offset) - 30;
  stage.label({std::clamp(column, 5.0, 56.0), std::clamp(row, 16.0, 95.0), 60, 10},
              format_pair(axes_of(offset).x, axes_of(offset).y, 2), ink::white, Align::middle);
}

} // namespace

Plane shown_plane(const ui::Context& ui) {
  Plane plane = stick_plane;
  plane.scale *= is_close_up(ui) ? magnification : 1;
  return plane;
}

void draw_plain_stick(ui::Context& ui, const ui::Stage& stage, const Model& model,
                      Screen& scratch) {
  model.draw_backdrop(scratch);
  paint_stick_side(ui, stage, scratch);

  const Plane plane = shown_plane(ui);
  const Response& response = model.response();
  const Sample& now = model.sample();
  const Vec centre = place_of(stage, plane, {});
  const double radius = response.inner * plane.scale * stage.pixel();
  ui.paint.push_clip(stage.box_of(square));
  if (is_close_up(ui)) {
    ui.paint.fill(stage.box_of(square), to_rgba(blend(ink::background, ink::blue, 0.35F)));
    ui.paint.disc(centre, radius, to_rgba(0));
    stage.label({6, 6, 109, 10},
                translate(tr("deadzone.panel.closeUp", "times"), {std::to_string(magnification)}),
                ink::white);
  } else if (ui.shows("dots") && now.push != Point{}) {
    ui.paint.arrow(centre, place_of(stage, plane, now.push * 0.5), to_rgba(ink::orange), 2);
  }
  if (response.method == DeadzoneMethod::radial && response.uncentred) {
    ui.paint.ring(place_of(stage, plane, {-0.5, 0.5}), radius, to_rgba(ink::pink), 2);
  }
  ui.paint.pop_clip();
  ui.paint.disc(stage.box_of(square).clamp(place_of(stage, plane, now.offset)), 2 * stage.pixel(),
                to_rgba(ink::white));
  if (ui.shows("coordinates")) {
    label_coordinates(stage, now.offset);
  }

  ui.paint.fill(stage.box_of({2, 119, 118, 40}), to_rgba(ink::background));
  if (ui.shows("dots")) {
    stage.label({4, 122, 116, 12}, translate(tr("deadzone.panel.dot")), ink::white);
    if (!is_close_up(ui)) {
      stage.label({4, 136, 116, 12}, translate(tr("deadzone.panel.arrow")), ink::orange);
    }
  }
}

void draw_plain_field(ui::Context& ui, const ui::Stage& stage, const Course& course) {
  ui.paint.fill(stage.box_of({122, 2, 117, 157}), to_rgba(ink::background));
  ui.paint.outline(stage.box_of({124, 4, 113, 153}), to_rgba(rule_color));
  if (ui.shows("waiting") && course.frames_in_ring() > 0) {
    const double share = course.frames_in_ring() / double{Course::frames_to_park};
    ui.paint.disc(place_of(stage, field_plane, course.ring()),
                  share * (Course::ring_radius + 3) * stage.pixel(), to_rgba(ink::white));
  }
  const Point ball = course.ball();
  ui.paint.disc(place_of(stage, field_plane, ball), 3 * stage.pixel(), to_rgba(ink::orange));
  const double left = std::clamp(field_plane.column(ball) - 16.0, 126.0, 203.0);
  const double top = std::min(field_plane.row(ball) + 4.0, 146.0);
  stage.label({left, top, 32, 10}, translate(tr("deadzone.panel.ball")), ink::orange,
              Align::middle);
}

} // namespace subpixel::deadzone
