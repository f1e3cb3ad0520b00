// Tells a hat from a real axis by the values that it takes, so that no list of devices is needed.
// A hat rests outside ±1, and otherwise reads -1 for up and then equal steps clockwise to 1.
#pragma once

#include "engine/pads/reading.hpp"

namespace subpixel {

class AxisWatcher {
public:
  // Takes the browser's latest value, which may be NaN.
  [[nodiscard]] AxisReading see(double value);

private:
  void weigh(double value);
  // A value well inside ±1. Any axis can read ±1 itself.
  void weigh_middle(double value);

  bool is_hat_ = false;
  // It has read something that no hat does.
  bool is_analog_ = false;
  bool may_be_overshoot_ = false;
  SwitchKind kind_ = SwitchKind::eight_way;
};

} // namespace subpixel
