#include "engine/pads/browser_pads.hpp"

#include <algorithm>
#include <cmath>

namespace subpixel {
namespace {

// To about 16 bits, as a controller reports it. The steps are round, so that 0.004 stays 0.004
// after it has been a float in the browser.
double quantized(double amount) {
  constexpr double steps = 32'000;
  return static_cast<double>(std::lround(amount * steps)) / steps;
}

} // namespace

void BrowserPads::connect(int slot, int axis_count, int button_count) {
  disconnect(slot);
  Pad& pad = pads_.emplace_back(Pad{.slot = slot});
  pad.watchers.resize(static_cast<size_t>(axis_count));
  pad.latest.axes.resize(static_cast<size_t>(axis_count));
  pad.latest.buttons.resize(static_cast<size_t>(button_count));
}

void BrowserPads::disconnect(int slot) {
  std::erase_if(pads_, [slot](const Pad& each) { return each.slot == slot; });
}

void BrowserPads::set_axis(int slot, int axis, double value) {
  if (Pad* pad = find(slot)) {
    const auto index = static_cast<size_t>(axis);
    AxisReading& reading = pad->latest.axes[index];
    reading = pad->watchers[index].see(value);
    reading.tilt = quantized(reading.tilt);
  }
}

void BrowserPads::set_button(int slot, int button, bool is_down, double pressure) {
  if (Pad* pad = find(slot)) {
    // A button with no pressure of its own is all the way up or down.
    const double digital = is_down ? 1 : 0;
    pad->latest.buttons[static_cast<size_t>(button)] = {
        is_down, quantized(pressure > 0 ? std::min(pressure, 1.0) : digital)};
  }
}

PadReading BrowserPads::read(int slot) {
  const Pad* pad = find(slot);
  return pad != nullptr ? pad->latest : PadReading{};
}

BrowserPads::Pad* BrowserPads::find(int slot) {
  const auto found = std::ranges::find(pads_, slot, &Pad::slot);
  return found == pads_.end() ? nullptr : &*found;
}

} // namespace subpixel
