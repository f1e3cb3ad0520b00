// One line as one routine draws it, checked against the true line.
#pragma once

#include <cstdint>
#include <vector>

#include "base/fraction.hpp"
#include "engine/code_runner.hpp"
#include "kernels/line.hpp"

namespace subpixel::line {

// The first three are the options of the method parameter.
enum class Routine : uint8_t { dda, fixed, floating, one_octant, written };

struct Drawing {
  Line ends{};
  Routine routine = Routine::dda;
  // How the routine sees the line, which for the one-octant routine may be wrong.
  Octant octant{};
  // The one-octant routine gives none for a line that goes up.
  std::vector<Dot> dots;

  [[nodiscard]] bool has_remainder() const {
    return routine == Routine::dda || routine == Routine::one_octant;
  }
  // How many pixels across the dot is from the start.
  [[nodiscard]] int q_of(const Dot& dot) const;

  // In pixels along the short side, positive toward the far end.
  [[nodiscard]] double offset_from_true_line(const Dot& dot) const;
  [[nodiscard]] bool is_misplaced(const Dot& dot) const;
  [[nodiscard]] int misplaced_count() const;
  [[nodiscard]] bool reaches_end() const;
};

// `share` of B, rounded down, so that a half gives B >> 1. A remainder must stay below B.
[[nodiscard]] int starting_r(int b, Fraction share);

// A DDA starts r at `start` times B.
[[nodiscard]] Drawing draw_line(Line ends, Routine routine, Fraction start);

// The pixels that a student's function plots, as far as there is room for them.
[[nodiscard]] Drawing draw_as_written(Line ends, const WrittenFunction& written);

} // namespace subpixel::line
