#include "ui/slider.hpp"

namespace subpixel::ui {
namespace {

constexpr double knob_radius = 7;

// A finger that lands on a slider may be about to scroll the page, so it must go sideways or lift.
bool is_sliding(const Grip& grip) {
  if (!grip.is_touch) {
    return grip.is_held;
  }
  constexpr double sideways_travel = 4;
  const bool is_sideways =
      std::abs(grip.travel.x) > std::max(sideways_travel, std::abs(grip.travel.y));

  // Once it slides it goes on sliding, even back past where it began.
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const bool slides = grip.is_held && (is_sideways || storage.GetBool(ImGui::GetItemID()));
  storage.SetBool(ImGui::GetItemID(), slides);
  return slides || grip.is_clicked;
}

} // namespace

std::optional<double> slider(Context& ui, const std::string& id, Rect box, double position,
                             double origin) {
  const Grip grip = ui.grip(id, box);
  const Rect track = box.inset(knob_radius + 1, box.height / 2 - 2);
  const double from = std::min(origin, position);
  const double to = std::max(origin, position);
  const Vec knob = track.at(position, 0.5);

  ui.paint.fill(track, ui.colors.rule, 2);
  ui.paint.fill({track.at(from, 0).x, track.top, track.width * (to - from), track.height},
                ui.colors.accent, 2);
  if (grip.is_hovered || grip.is_held) {
    ui.paint.disc(knob, knob_radius + 4, faded(ui.colors.accent, 0.2));
  }
  ui.paint.disc(knob, knob_radius, ui.colors.accent);
  ui.paint.disc(knob, knob_radius - 3.5, ui.colors.surface);

  if (!is_sliding(grip)) {
    return std::nullopt;
  }
  return std::clamp((grip.pointer.x - track.left) / track.width, 0.0, 1.0);
}

} // namespace subpixel::ui
