// The pixels that a function has drawn, with plot or on the GBA's screen.
#pragma once

#include "vm/machine.hpp"

namespace subpixel::judge {

struct Pixel {
  // As a colour: it is black, and may as well have been painted so as left alone.
  static constexpr int unsure = 0x8000;

  // plot may be given a place that is off the screen, so this counts along rows that are wider.
  int place = 0;
  int color = 0;

  [[nodiscard]] static int place_of(double x, double y);
  [[nodiscard]] int x() const;
  [[nodiscard]] int y() const;
  [[nodiscard]] bool is_black() const {
    return color == 0 || color == unsure;
  }
  bool operator==(const Pixel&) const = default;
};

// In the order of their places, each once. Black is among them only where it has been painted.
using Pixels = std::vector<Pixel>;

// For a machine's `blank_vram`.
inline constexpr uint16_t trial_background = 0x2D6B;

// Code that reads the screen may put back the black that it found, or skip what is black already.
// `on_background` has made the same call on the trial background, which tells those from painting.
[[nodiscard]] Pixels pixels_drawn(const vm::Machine& machine, const vm::Machine& on_background);
// Those that are on the screen, on black.
[[nodiscard]] hardware::Picture picture_of(const Pixels& pixels);

// Three numbers for each run of one colour: the gap before it, its length and the colour.
[[nodiscard]] std::string runs_of(const Pixels& pixels);
[[nodiscard]] Pixels pixels_in(const std::string& runs);

// The numbers of a text, which has spaces between them.
[[nodiscard]] std::vector<int> numbers_in(const std::string& text);

} // namespace subpixel::judge
