// How crowded a pixel is, as a colour.
#pragma once

#include <algorithm>
#include <array>

#include "engine/screen.hpp"

namespace subpixel {

// Past this many, dots would cover one another and hide how crowded a place is.
constexpr size_t most_dots = 20'000;

// What points are drawn on.
constexpr Bgr555 ground_color = rgb5(3, 5, 10);

class Shading {
public:
  explicit Shading(Bgr555 color);

  // An even spread has a density of 1, and is drawn at half the colour. From 2 it turns to white.
  [[nodiscard]] Bgr555 at(float density) const {
    return colors_[static_cast<size_t>(std::min(density * steps_a_unit + 0.5F, whitest))];
  }

private:
  static constexpr float steps_a_unit = 16;
  static constexpr float whitest = 6 * steps_a_unit;

  std::array<Bgr555, static_cast<size_t>(whitest) + 1> colors_{};
};

} // namespace subpixel
