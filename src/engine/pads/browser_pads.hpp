// Gathers what the page reports of each gamepad into readings. The page does the polling, because
// SDL's own browser driver loses names, hats, the first state, small movements and analog triggers.
#pragma once

#include <vector>

#include "engine/pads/axis_watcher.hpp"

namespace subpixel {

class BrowserPads {
public:
  // `slot` is the pad's index in the browser's list.
  void connect(int slot, int axis_count, int button_count);
  void disconnect(int slot);

  void set_axis(int slot, int axis, double value);
  void set_button(int slot, int button, bool is_down, double pressure);

  // All that has been set. The timestamp is left to the caller.
  [[nodiscard]] PadReading read(int slot);

private:
  struct Pad {
    int slot = 0;
    std::vector<AxisWatcher> watchers;
    PadReading latest;
  };

  [[nodiscard]] Pad* find(int slot);

  std::vector<Pad> pads_;
};

} // namespace subpixel
