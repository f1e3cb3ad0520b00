#include "labs/pad/demo.hpp"

#include <algorithm>

namespace subpixel::pad {
namespace {

// A prime, so that in time the taps fall at every place between two polls.
constexpr int frames_between_taps = 37;
constexpr int first_tap = 10;

uint32_t tapping(int frame, int tap) {
  return frame >= first_tap && (frame - first_tap) % frames_between_taps < tap ? 1 : 0;
}

// Every combination of buttons 0, 1 and 4, changing one at a time.
uint32_t chording(int frame) {
  constexpr std::array<uint32_t, 8> combinations{0, 1, 17, 19, 3, 2, 18, 16};
  return combinations[static_cast<size_t>(frame / 50) % combinations.size()];
}

Position turning(int frame) {
  return static_cast<Position>(frame / 45 % (UpLeft + 1));
}

} // namespace

Demo demo_at(View view, int frame, int tap) {
  switch (view) {
  case View::edges:
    return {.buttons = tapping(frame, tap)};
  case View::chords:
    return {.buttons = chording(frame)};
  case View::switches:
    return {.position = turning(frame)};
  case View::pads:
    break;
  }
  const uint32_t in_turn = frame % 30 >= 12 ? 1U << (frame / 30 % virtual_button_count) : 0;
  const double tilt = std::clamp(1.5 * std::sin(frame / 80.0), 0.0, 1.5);
  return {in_turn, turning(frame), Point::polar(frame / 25.0, tilt)};
}

} // namespace subpixel::pad
