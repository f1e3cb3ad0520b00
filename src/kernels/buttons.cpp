#include "kernels/buttons.hpp"

namespace subpixel {

uint32_t just_pressed(uint32_t before, uint32_t now) {
  return now & ~before;
}

uint32_t just_released(uint32_t before, uint32_t now) {
  return before & ~now;
}

uint32_t still_held(uint32_t before, uint32_t now) {
  return before & now;
}

bool is_chord(uint32_t now, uint32_t down) {
  return (now & down) == down;
}

bool is_pattern(uint32_t now, uint32_t down, uint32_t up) {
  return is_chord(now, down) && (now & up) == 0;
}

bool points_up(enum Position position) {
  return position == UpLeft || position == Up ||
         position == UpRight;
}

// Wrong: Up is the number 1, not a flag.
bool points_up_by_mask(enum Position position) {
  return (position & Up) != 0;
}

bool points_toward(enum Position position, enum Position side) {
  int eighths = (position - side + 8) % 8;
  return position != Center && (eighths <= 1 || eighths == 7);
}

enum Position position_of(bool up, bool right, bool down,
                          bool left) {
  static const enum Position grid[3][3] = {
      {UpLeft, Up, UpRight},
      {Left, Center, Right},
      {DownLeft, Down, DownRight},
  };
  return grid[1 + (int)down - (int)up][1 + (int)right - (int)left];
}

} // namespace subpixel
