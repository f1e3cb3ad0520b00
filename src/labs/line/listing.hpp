// The source of a routine's loop, cut from src/kernels/line.cpp, and the way through it.
#pragma once

#include <string_view>
#include <vector>

#include "labs/line/drawing.hpp"

namespace subpixel::line {

// A dot is made and plotted in one step, so `make_dot` has no moment of its own.
enum class Statement : uint8_t { none, loop, round, make_dot, plot, add, test, subtract, carry };

struct SourceLine {
  std::string_view text; // indented from the loop's own line
  Statement statement = Statement::none;
};

[[nodiscard]] std::vector<SourceLine> listing_of(Routine routine);

// The state just after a statement has run.
struct Moment {
  Statement statement = Statement::none;
  size_t dot = 0; // the latest one plotted
  int q = 0;
  int r = 0;
};

// From the first pixel to the last, a statement at a time.
[[nodiscard]] std::vector<Moment> moments_of(const Drawing& drawing);

} // namespace subpixel::line
