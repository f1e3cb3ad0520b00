// Gamepads as SDL joysticks. SDL's own browser driver loses names, hats, the first state, small
// movements and analog triggers, so the page reports each pad here, and it is attached as a virtual
// joystick that has them all.
#pragma once

#include <vector>

#include <SDL.h>

#include "engine/pads/axis_watcher.hpp"

namespace subpixel::platform {

class Gamepads {
public:
  // `slot` is the pad's index in the browser's list.
  void connect(int slot, int axis_count, int button_count);
  void disconnect(int slot);

  void set_axis(int slot, int axis, double value);
  void set_button(int slot, int button, bool is_down, double pressure);

  // All that has been set, by way of SDL. The timestamp is left to the caller.
  [[nodiscard]] PadReading read(int slot);

private:
  struct Axis {
    AxisWatcher watcher;
    AxisReading latest;
  };

  // The joystick has a hat beside each axis, and after the axes one more for each button's
  // pressure, so that its shape never has to change.
  struct Pad {
    int slot;
    SDL_Joystick* joystick;
    std::vector<Axis> axes;
  };

  [[nodiscard]] Pad* find(int slot);

  std::vector<Pad> pads_;
};

} // namespace subpixel::platform
