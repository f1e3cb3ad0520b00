// What widgets and panels work with during one ImGui frame.
#pragma once

#include <string>
#include <vector>

#include "engine/session.hpp"
#include "ui/painter.hpp"

namespace subpixel::ui {

// Where a widget was drawn. The page lays the widget's HTML twin over the same place.
struct Placement {
  std::string id;
  Rect box;
};

// What the mouse or a finger is doing to a widget.
struct Grip {
  bool is_hovered = false;
  bool is_held = false;
  bool has_begun = false;
  bool is_clicked = false;
  bool is_touch = false;
  Vec pointer;
  Vec travel; // since the press
  Vec motion; // since the last frame
};

class Context {
public:
  Context(Session& open_session, const Theme& theme, double pixel_ratio);

  // Where two overlap, the one asked for first gets the pointer.
  Grip grip(const std::string& id, Rect box);

  // Leaves room for an HTML field: only the browser can offer an input method or a clipboard.
  void place(const std::string& id, Rect box);

  [[nodiscard]] const char* say(const Text& text) const {
    return text.in(session.language());
  }

  // Applied when the frame is done, so that everything in it is drawn from one state.
  void change(const Edits& more);

  Session& session;
  const Values values;
  const Colors& colors;
  Painter paint;
  std::vector<Placement> placements;
  Edits edits;
};

} // namespace subpixel::ui
