#include "ui/context.hpp"

#include <algorithm>

#include <utility>

#include <imgui.h>

namespace subpixel::ui {

Context::Context(Session& open_session, const Theme& theme, const Offer& parts)
    : session(open_session), values(open_session.values()), colors(theme.colors), offer(parts),
      paint(theme) {}

Grip Context::grip(const std::string& id, Rect box) {
  place(id, box);
  ImGui::SetCursorScreenPos(paint.to_device(box.at(0, 0)));
  const Vec size{std::max(box.width, 1.0), std::max(box.height, 1.0)};
  const bool is_clicked = ImGui::InvisibleButton(id.c_str(), paint.to_device(size));

  const ImGuiIO& io = ImGui::GetIO();
  const Vec pointer = paint.from_device(io.MousePos);
  return {.is_hovered = ImGui::IsItemHovered(),
          // When a touch turns into a scroll, the pointer leaves before it is released.
          .is_held = ImGui::IsItemActive() && ImGui::IsMousePosValid(),
          .has_begun = ImGui::IsItemActivated(),
          .is_clicked = is_clicked,
          .is_touch = io.MouseSource == ImGuiMouseSource_TouchScreen,
          .pointer = pointer,
          .travel = pointer - paint.from_device(io.MouseClickedPos[0]),
          .motion = paint.from_device(io.MouseDelta)};
}

Grip Context::action(const std::string& group, int number, Rect box, std::string label,
                     std::optional<bool> is_on) {
  const std::string id = "action:" + group + ":" + std::to_string(number);
  Grip result = grip(id, box);
  result.is_clicked = result.is_clicked || id == activated;
  placements.back().label = std::move(label);
  placements.back().is_on = is_on;
  return result;
}

std::string Context::label_of(const Option& option) const {
  const ExerciseSlot* slot = session.timeline().code().slot;
  if (slot != nullptr && slot->used_if.option == option.name && values.holds(slot->also_if)) {
    // Another parameter may have an option of the same name.
    const std::span<const Option> options = values.parameter(slot->used_if.parameter).options;
    if (std::ranges::any_of(options, [&option](const Option& own) { return &own == &option; })) {
      return translate(your_code);
    }
  }
  return option.live_label != nullptr ? option.live_label(values) : translate(option.label);
}

bool Context::shows(std::string_view caption) const {
  return offer.has("caption", caption);
}

void Context::place(const std::string& id, Rect box) {
  placements.push_back({id, box});
}

void Context::change(const Edits& more) {
  edits.insert(edits.end(), more.begin(), more.end());
}

} // namespace subpixel::ui
