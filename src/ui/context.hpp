// What widgets and panels work with during one ImGui frame.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/session.hpp"
#include "ui/offer.hpp"
#include "ui/painter.hpp"

namespace subpixel::ui {

// Where a widget was drawn. The page lays the widget's HTML twin over the same place.
struct Placement {
  std::string id;
  Rect box;
  // For a panel's own buttons, which no declaration describes.
  std::string label;
  std::optional<bool> is_on;

  bool operator==(const Placement&) const = default;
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
  Context(Session& open_session, const Theme& theme, const Offer& parts);

  // Where two overlap, the one asked for first gets the pointer.
  Grip grip(const std::string& id, Rect box);

  // A button of the panel's own, which gets an HTML twin with this label. Those of one group are
  // one stop for the Tab key. The caller draws it.
  Grip action(const std::string& group, int number, Rect box, std::string label,
              std::optional<bool> is_on = {});

  // Leaves room for an HTML field: only the browser can offer an input method or a clipboard.
  void place(const std::string& id, Rect box);

  // The option's label as things stand, which may be "your code".
  [[nodiscard]] std::string label_of(const Option& option) const;

  // Whether to draw one of the captions that the lab's spec declares.
  [[nodiscard]] bool shows(std::string_view caption) const;

  // Applied when the frame is done, so that everything in it is drawn from one state.
  void change(const Edits& more);

  Session& session;
  const Values values;
  const Colors& colors;
  const Offer& offer;
  Painter paint;
  std::vector<Placement> placements;
  Edits edits;
  // The action whose twin was pressed.
  std::string activated;
  // A panel sets `touch` or `raw` here, to steer by pointer.
  InputFrame input;
};

} // namespace subpixel::ui
