// The pixels that a function has drawn, with plot or on the GBA's screen.
#pragma once

#include "vm/machine.hpp"

namespace subpixel::judge {

struct Pixel {
  // plot may be given a place that is off the screen, so this counts along rows that are wider.
  int place = 0;
  int color = 0;

  [[nodiscard]] static int place_of(double x, double y);
  [[nodiscard]] int x() const;
  [[nodiscard]] int y() const;
  bool operator==(const Pixel&) const = default;
};

// In the order of their places, each once. Black is not drawn.
using Pixels = std::vector<Pixel>;

[[nodiscard]] Pixels pixels_drawn(const vm::Machine& machine);
// Those that are on the screen, on black.
[[nodiscard]] hardware::Picture picture_of(const Pixels& pixels);

// Three numbers for each run of one colour: the gap before it, its length and the colour.
[[nodiscard]] std::string runs_of(const Pixels& pixels);
[[nodiscard]] Pixels pixels_in(const std::string& runs);

// The numbers of a text, which has spaces between them.
[[nodiscard]] std::vector<int> numbers_in(const std::string& text);

} // namespace subpixel::judge
