// Arranges a lab on the canvas: screen, transport, controls and figures.
#pragma once

#include "ui/controls.hpp"
#include "ui/panel.hpp"

namespace subpixel::ui {

// The room that the page gives the lab, and the parts that it wants shown.
struct View {
  double width = 0;
  double tallest_stage = 0;
  double pixel_ratio = 1;
  // The lab shares a small window with text. The stage takes exactly `tallest_stage`, so that the
  // page can keep its place, and the figures come a row at a time.
  bool folds = false;
  // Unless the lab folds, controls that fit beside the screen are shown regardless.
  bool shows_controls = true;
  bool shows_figures = true;
  ControlList controls;
};

// Returns the height used.
double draw_lab(Context& ui, const View& view, Panel& panel, TextureId screen_texture);

} // namespace subpixel::ui
