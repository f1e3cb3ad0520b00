#include "ui/lab_view.hpp"

#include "ui/transport.hpp"

namespace subpixel::ui {
namespace {

constexpr double margin = 12;
constexpr double narrowest_side = 216;
constexpr double widest_side = 380;
constexpr double narrowest_with_side = 2 * Screen::width + narrowest_side;

Vec screen_size(double width, const View& view) {
  const int scale = Stage::scale_within(width, view.tallest_stage, view.pixel_ratio);
  return Vec{Screen::width, Screen::height} * (scale / view.pixel_ratio);
}

Rect bezel_within(const View& view, bool has_side) {
  const double room = view.width - (has_side ? narrowest_side : 0);
  const Vec screen = screen_size(room, view);
  const double snug_height = screen.y + Stage::legend_height + margin;
  const double snug_width = std::max(screen.x + 2 * margin, view.width - widest_side);
  const double height = view.folds ? view.tallest_stage : std::min(snug_height, view.tallest_stage);
  return {0, 0, has_side ? std::min(snug_width, room) : room,
          std::max(height, screen.y + Stage::legend_height)};
}

} // namespace

double draw_lab(Context& ui, const View& view, Panel& panel, TextureId screen_texture) {
  const bool offers_controls = !view.controls || !view.controls->empty();
  const bool has_side =
      offers_controls && view.width >= narrowest_with_side && (view.shows_controls || !view.folds);

  const Rect bezel = bezel_within(view, has_side);
  Stage stage(ui, bezel, screen_texture);
  ui.paint.push_clip(bezel);
  panel.draw_over_screen(ui, stage);
  ui.paint.pop_clip();
  ui.place("screen", stage.screen());

  draw_transport(ui, Rect{0, bezel.bottom(), bezel.width, transport_height}.inset(8, 0));
  double bottom = bezel.bottom() + transport_height;

  if (has_side) {
    const Rect side = Rect{bezel.right(), 8, view.width - bezel.width, 0}.inset(margin, 0);
    const double controls_end = side.top + draw_controls(ui, side, view.controls) + 4;
    bottom = std::max(bottom, controls_end);
    panel.use_spare_room(ui, {side.left, controls_end, side.width, bottom - controls_end - 8});
  } else if (offers_controls && view.shows_controls) {
    bottom += draw_controls(ui, Rect{0, bottom, view.width, 0}.inset(margin, 0), view.controls) + 6;
  }

  if (view.shows_figures) {
    const Rect area = Rect{0, bottom, view.width, 0}.inset(margin, 0);
    bottom += draw_figures(ui, area, panel.figures(ui, area.width), view.folds) + margin;
  }
  return bottom;
}

} // namespace subpixel::ui
