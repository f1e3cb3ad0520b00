// The room that the page gives the lab, and the parts that it wants shown.
#pragma once

#include <string>

#include "ui/offer.hpp"

namespace subpixel::ui {

// Lengths are in CSS pixels, before any zoom.
struct View {
  double width = 0;
  // With 0, the lab is as tall as it needs to be.
  double height = 0;
  double tallest_stage = 0;
  double pixel_ratio = 1;
  // How large everything is drawn, unless it must be smaller to fit the height.
  double zoom = 1;
  // The lab shares a small window with text. Its stage takes all the room that it may, so that the
  // page can keep its place, and the figures come a row at a time.
  bool folds = false;
  // Unless the lab folds, controls that fit beside the screen are shown regardless.
  bool shows_controls = true;
  bool shows_figures = true;
  bool shows_transport = true;
  Offer offer;
  // The id of a figure that takes the place of the screen. It needs a height.
  std::string enlarged;
};

} // namespace subpixel::ui
