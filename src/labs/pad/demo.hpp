// What the virtual pad does by itself, until someone takes it over.
#pragma once

#include "labs/pad/model.hpp"

namespace subpixel::pad {

struct Demo {
  uint32_t buttons = 0;
  Position position = Center;
  Point thumb;
};

// `tap` is how many frames a tap lasts.
[[nodiscard]] Demo demo_at(View view, int frame, int tap);

} // namespace subpixel::pad
