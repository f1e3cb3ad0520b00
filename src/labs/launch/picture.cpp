// What the launch lab draws on the GBA screen.
#include <algorithm>

#include "labs/launch/model.hpp"

namespace subpixel::launch {
namespace {

constexpr Bgr555 beyond_color = rgb5(8, 3, 8);
constexpr Bgr555 rule_color = rgb5(10, 12, 18);
constexpr double stage_half_width = 85;

void draw_stage(Screen& screen) {
  const int left = stage_plane.column({-side_line, 0});
  const int top = stage_plane.row({0, top_line});
  const int width = stage_plane.column({side_line, 0}) - left + 1;
  const int height = stage_plane.row({0, bottom_line}) - top + 1;
  screen.clear(beyond_color);
  screen.fill(left, top, width, height, ink::background);
  screen.outline(left, top, width, height, ink::pink);
  for (int x = left; x < left + width; x += 4) {
    screen.fill(x, stage_plane.row({0, fast_top_line}), 2, 1,
                blend(ink::background, ink::pink, 0.7F));
  }
  for (int depth = 0; depth < 8; depth++) {
    const int half = stage_plane.column({stage_half_width, 0}) - stage_plane.origin_x - 2 * depth;
    screen.fill(stage_plane.origin_x - half, stage_plane.origin_y + 3 + depth, 2 * half + 1, 1,
                depth == 0 ? ink::violet : rule_color);
  }
}

void draw_path(Screen& screen, const Path& path, int frame, Bgr555 color) {
  for (const Point place : path.places) {
    stage_plane.dot(screen, place, 1, color);
  }
  const Point end = path.places.back();
  if (path.blast != BlastNone) {
    for (const Point arm : {Point{9, 9}, Point{9, -9}}) {
      stage_plane.join(screen, end - arm, end + arm, color);
    }
  }
  if (static_cast<size_t>(frame) < path.places.size()) {
    stage_plane.dot(screen, path.places[static_cast<size_t>(frame)], 5, color);
  } else if (path.blast == BlastNone) {
    stage_plane.dot(screen, end, 5, color);
  }
}

void draw_stick(Screen& screen, const Model& model) {
  stick_plane.dot(screen, {}, 47, ink::grid);
  stick_plane.loop(screen, rgb5(14, 16, 22),
                   [&model](double angle) { return model.stick().rim(angle); });
  // Only the part of the hold that is across this line bends the launch.
  const Point along = Point::polar(to_radians(model.thrown().degrees), 140);
  stick_plane.join(screen, along * -1, along, blend(ink::grid, ink::blue, 0.5F));
  stick_plane.join(screen, {}, model.hold().point(), ink::orange);
  stick_plane.dot(screen, model.hold().point(), 5, ink::orange);
}

} // namespace

void Model::draw(Screen& screen) const {
  draw_stage(screen);
  draw_stick(screen, *this);
  const int frame = frame_ % frames_a_throw;
  draw_path(screen, path_of(throw_.launch(percent_, {})), frame, ink::blue);
  draw_path(screen, path_of(throw_.launch(percent_, hold())), frame, ink::orange);
}

} // namespace subpixel::launch
