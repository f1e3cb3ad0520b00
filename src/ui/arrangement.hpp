// Decides where a lab's parts go, and how large they are drawn, so that they fit its room.
#pragma once

#include <optional>

#include "ui/controls.hpp"
#include "ui/panel.hpp"
#include "ui/view.hpp"

namespace subpixel::ui {

// Lengths are those that the parts are drawn with, which the zoom then multiplies. A part with no
// width is left out.
struct Arrangement {
  double zoom = 1;
  Vec size;
  Rect bezel;
  // The side of one GBA pixel.
  double pixel = 0;
  Rect transport;
  std::vector<Control> controls;
  Rect control_area;
  std::vector<Figure> figures;
  Rect figure_area;
  bool has_one_row = false;
  // What the controls leave empty, when they alone are beside the screen.
  std::optional<Rect> spare;
};

[[nodiscard]] Arrangement arrange(Context& ui, const View& view, Panel& panel);

} // namespace subpixel::ui
