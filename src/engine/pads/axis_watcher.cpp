#include "engine/pads/axis_watcher.hpp"

#include <algorithm>
#include <cmath>

namespace subpixel {
namespace {

// A stick can pass 1 by a count: 128/127 is 1.008.
constexpr double furthest_tilt = 1.009;

// No 8-bit axis comes within `exactly` of a hat's six middle values.
constexpr double exactly = 0.00001;
constexpr double roughly = 0.02;

// Which of a hat's `count` values is nearest, as a real number.
double step_of(double value, int count) {
  return (value + 1) * (count - 1) / 2;
}

bool is_on_a_step(double value, int count, double margin) {
  return std::abs(std::remainder(step_of(value, count), 1)) * 2 / (count - 1) <= margin;
}

} // namespace

AxisReading AxisWatcher::see(double value) {
  if (!std::isfinite(value)) {
    value = 0;
  }
  weigh(value);
  if (!is_hat_) {
    return {.tilt = std::clamp(value, -1.0, 1.0)};
  }

  AxisReading hat{.is_hat = true, .kind = kind_};
  if (value != 0 && std::abs(value) <= furthest_tilt) {
    const int count = kind_ == SwitchKind::four_way ? 4 : 8;
    hat.position = static_cast<Position>(Up + std::lround(step_of(value, count)) * 8 / count);
  }
  return hat;
}

void AxisWatcher::weigh(double value) {
  // A hat can read 0 until it is first used, and any axis can read ±1.
  if (value == 0 || std::abs(std::abs(value) - 1) <= furthest_tilt - 1) {
    return;
  }
  if (std::abs(value) > 1) {
    // A badly calibrated stick overshoots, but not as far as a hat's next step.
    is_hat_ = is_hat_ || !is_analog_ || std::abs(value) > 1.25;
  } else if (is_on_a_step(value, 8, is_hat_ ? roughly : exactly)) {
    is_hat_ = is_hat_ || !is_analog_;
    kind_ = SwitchKind::eight_way;
  } else if (is_hat_ && is_on_a_step(value, 4, roughly)) {
    kind_ = SwitchKind::four_way;
  } else {
    is_hat_ = false;
    is_analog_ = true;
  }
}

} // namespace subpixel
