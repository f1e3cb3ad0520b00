// Buttons and switches, read from snapshots. Bit n of a mask is
// button n.
#pragma once

#include <cstdint>

namespace subpixel {

[[nodiscard]] uint32_t just_pressed(uint32_t before, uint32_t now);
[[nodiscard]] uint32_t just_released(uint32_t before, uint32_t now);
[[nodiscard]] uint32_t still_held(uint32_t before, uint32_t now);

[[nodiscard]] bool is_chord(uint32_t now, uint32_t down);
[[nodiscard]] bool is_pattern(uint32_t now, uint32_t down,
                              uint32_t up);

// A switch's position is a plain enumeration, clockwise from up.
enum Position : uint8_t {
  Center,
  Up,
  UpRight,
  Right,
  DownRight,
  Down,
  DownLeft,
  Left,
  UpLeft
};

[[nodiscard]] bool points_up(enum Position position);
[[nodiscard]] bool points_up_by_mask(enum Position position);

// Whether the position is `side` or one of the diagonals next to
// it.
[[nodiscard]] bool points_toward(enum Position position,
                                 enum Position side);

// From four contacts. Opposite ones cancel.
[[nodiscard]] enum Position position_of(bool up, bool right,
                                        bool down, bool left);

} // namespace subpixel
