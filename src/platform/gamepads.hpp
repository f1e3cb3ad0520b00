// Gamepads as SDL joysticks. SDL's own browser driver misses a pad's first state and hides small
// movements, so the page reports each pad here and it is attached as a virtual joystick.
#pragma once

#include <vector>

#include <SDL.h>

#include "engine/input.hpp"

namespace subpixel::platform {

class Gamepads {
public:
  // `slot` is the pad's index in the browser's list.
  void connect(int slot, int axis_count, int button_count);
  void disconnect(int slot);
  void set_axis(int slot, int axis, double value);
  void set_button(int slot, int button, bool is_down);

  // The keys of every pad together, and the stick that is tilted furthest.
  [[nodiscard]] InputFrame read() const;

private:
  struct Pad {
    int slot;
    SDL_Joystick* joystick;
  };

  [[nodiscard]] SDL_Joystick* joystick_in(int slot) const;

  std::vector<Pad> pads_;
};

} // namespace subpixel::platform
