#include "labs/common/panel_sticks.hpp"

namespace subpixel {

void place_pad_status(ui::Context& ui, const ui::Stage& stage) {
  ui.place("html:pad-status", stage.bezel().cut_bottom(ui::Stage::legend_height));
}

std::optional<Point> held_point(ui::Context& ui, const ui::Stage& stage, const std::string& name,
                                ui::Rect on_screen, const Plane& plane) {
  const ui::Grip grip = ui.grip("handle:" + name, stage.box_of(on_screen));
  if (!grip.is_held) {
    return std::nullopt;
  }
  const ui::Vec place = stage.to_screen(grip.pointer);
  return plane.point_at(place.x, place.y);
}

RawInput pointer_at(Point offset) {
  return RawInput::of(RawInput::Source::pointer,
                      {std::clamp(2 * offset.x, -1.0, 1.0), std::clamp(-2 * offset.y, -1.0, 1.0)});
}

Edits stick_edits(const Values& values, Point thumb) {
  return {values.clamped_edit("sx", std::round(thumb.x)),
          values.clamped_edit("sy", std::round(thumb.y))};
}

const char* arrow_toward(double degrees) {
  constexpr std::array arrows{"→", "↗", "↑", "↖", "←", "↙", "↓", "↘"};
  return arrows[static_cast<size_t>(std::lround(degrees / 45) & 7)];
}

} // namespace subpixel
