#pragma once

#include <initializer_list>

#include "engine/pads/axis_watcher.hpp"

namespace subpixel::testing {

// Turns what a browser would report into readings, as the platform does.
class BrowserPad {
public:
  [[nodiscard]] PadReading read(std::initializer_list<double> axes,
                                std::initializer_list<int> held = {}) {
    watchers_.resize(axes.size());
    PadReading reading{.buttons = std::vector<ButtonReading>(17)};
    for (const double value : axes) {
      reading.axes.push_back(watchers_[reading.axes.size()].see(value));
    }
    for (const int button : held) {
      reading.buttons[static_cast<size_t>(button)] = {true, 1};
    }
    return reading;
  }

private:
  std::vector<AxisWatcher> watchers_;
};

} // namespace subpixel::testing
