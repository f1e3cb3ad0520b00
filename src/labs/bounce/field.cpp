#include "labs/bounce/field.hpp"

#include <cstdlib>

namespace subpixel::bounce {
namespace {

constexpr int brick_width = 16;
constexpr int brick_height = 7;
constexpr int bricks_left = 32;
constexpr int bricks_top = 34;

} // namespace

fix wall_depth(int frame, bool slides) {
  constexpr int thinnest = 6;
  constexpr int frames_each_way = 80;
  constexpr fix quarter_pixel = 64;
  const int frames_in = frames_each_way - std::abs(frame % (2 * frames_each_way) - frames_each_way);
  return fix_from_int(thinnest) + (slides ? frames_in * quarter_pixel : 0);
}

Box Bricks::box_of(int index) {
  return {fix_from_int(bricks_left + index % columns * brick_width),
          fix_from_int(bricks_top + index / columns * brick_height), fix_from_int(brick_width),
          fix_from_int(brick_height)};
}

int Bricks::break_under(Box ball) {
  if (ball.top >= fix_from_int(bricks_top + rows * brick_height)) {
    return 0;
  }
  int broken_now = 0;
  for (int index = 0; index < count; index++) {
    if (stands(index) && overlaps(ball, box_of(index))) {
      broken_.set(static_cast<size_t>(index));
      broken_now++;
    }
  }
  return broken_now;
}

} // namespace subpixel::bounce
