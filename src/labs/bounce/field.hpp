// The playing field: its measures in whole pixels, the sliding walls and the bricks.
#pragma once

#include <bitset>

#include "kernels/bounce.hpp"

namespace subpixel::bounce {

constexpr int ball_size = 4;
constexpr int bar_width = 32;
constexpr int bar_height = 3;
constexpr int bar_top = 148;
constexpr int ceiling = 12;

// How far each side wall stands in from the edge of the screen.
[[nodiscard]] fix wall_depth(int frame, bool slides);

class Bricks {
public:
  static constexpr int columns = 11;
  static constexpr int rows = 5;
  static constexpr int count = columns * rows;

  [[nodiscard]] static Box box_of(int index);

  [[nodiscard]] bool stands(int index) const {
    return !broken_[static_cast<size_t>(index)];
  }
  [[nodiscard]] bool are_all_broken() const {
    return broken_.all();
  }

  // Returns how many the ball broke.
  int break_under(Box ball);

private:
  std::bitset<count> broken_;
};

} // namespace subpixel::bounce
