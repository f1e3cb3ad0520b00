// What the player is doing during one frame, whichever device it came from.
#pragma once

#include <cstdint>

namespace subpixel {

// The bits of the GBA's key register, except that here a held key is 1.
namespace key {
constexpr uint16_t a = 1 << 0;
constexpr uint16_t b = 1 << 1;
constexpr uint16_t select = 1 << 2;
constexpr uint16_t start = 1 << 3;
constexpr uint16_t right = 1 << 4;
constexpr uint16_t left = 1 << 5;
constexpr uint16_t up = 1 << 6;
constexpr uint16_t down = 1 << 7;
constexpr uint16_t r = 1 << 8;
constexpr uint16_t l = 1 << 9;

constexpr uint16_t directions = right | left | up | down;
constexpr uint16_t all = 0x3FF;
} // namespace key

// From -1 to 1 in the screen's axes: x to the right, y downward.
struct Direction {
  double x = 0;
  double y = 0;

  [[nodiscard]] bool is_neutral() const {
    return x == 0 && y == 0;
  }
};

struct InputFrame {
  static constexpr int stick_limit = 127;

  uint16_t keys = 0;
  // Past the deadzone, within ±stick_limit. Positive is right and up.
  int16_t stick_x = 0;
  int16_t stick_y = 0;
  // The column of the screen that a finger or the mouse is holding, counted from 1. 0 is none.
  uint8_t touch = 0;

  [[nodiscard]] bool holds(uint16_t wanted) const {
    return (keys & wanted) != 0;
  }
  [[nodiscard]] bool is_neutral() const {
    return *this == InputFrame{};
  }

  // The stick where it is tilted, and otherwise the direction keys.
  [[nodiscard]] Direction direction() const {
    if (stick_x != 0 || stick_y != 0) {
      return {stick_x / double{stick_limit}, -stick_y / double{stick_limit}};
    }
    const auto amount = [this](uint16_t wanted) { return holds(wanted) ? 1.0 : 0.0; };
    return {amount(key::right) - amount(key::left), amount(key::down) - amount(key::up)};
  }

  bool operator==(const InputFrame&) const = default;
};

// Whether a key that has been down this many frames acts now: at once, then after a delay,
// repeatedly.
[[nodiscard]] constexpr bool repeats_now(int frames_held) {
  return frames_held == 0 || (frames_held >= 18 && frames_held % 2 == 0);
}

} // namespace subpixel
