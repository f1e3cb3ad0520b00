// Draws the session with ImGui, and knows when that is needed. Window then puts it on the canvas.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <imgui.h>

#include "bridge/shapes.hpp"
#include "ui/lab_view.hpp"

namespace subpixel::platform {

// In device pixels.
struct CanvasSize {
  int width = 0;
  int height = 0;
};

class Display {
public:
  // Makes the ImGui context, which all else here needs.
  static void open();

  [[nodiscard]] const ui::Theme& theme() const {
    return theme_;
  }

  // Whoever changes these gets a new frame.
  [[nodiscard]] ui::View& edit_view();
  [[nodiscard]] ui::Theme& edit_theme();

  // In CSS pixels.
  void move_pointer(ui::Vec place, bool is_touch);
  void press_pointer(bool is_down);
  void remove_pointer();

  // Presses one of a panel's buttons, for its HTML twin.
  void activate(std::string action);

  // What the panel made of the pointer.
  [[nodiscard]] const InputFrame& pointer_input() const {
    return pointer_input_;
  }

  [[nodiscard]] bool is_out_of_date(const Session& session) const;
  void request_frames();
  // Leaves the frame in ImGui::GetDrawData().
  CanvasSize draw(Session& session, ImTextureID screen_texture);

  [[nodiscard]] const std::vector<ui::Placement>& placements() const {
    return placements_;
  }

  // The canvas's size and where each widget is, as JSON, if that has changed since the last call.
  [[nodiscard]] std::optional<bridge::Layout> take_new_layout();

  // It needs no ImGui context.
  [[nodiscard]] bridge::List<std::string> present_figures(Session& session);

private:
  void follow_lab(const Session& session);

  ui::View view_;
  ui::Theme theme_;
  const LabSpec* panel_lab_ = nullptr;
  std::unique_ptr<ui::Panel> panel_;
  unsigned drawn_revision_ = 0;
  int frames_wanted_ = 0;
  std::vector<std::string> activations_;
  InputFrame pointer_input_;
  ui::Vec size_;
  double zoom_ = 1;
  std::vector<ui::Placement> placements_;
  bool is_layout_new_ = false;
};

} // namespace subpixel::platform
