#include "engine/pads/axis_watcher.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace subpixel {
namespace {

// A stick can pass 1 by a count: 128/127 is 1.008.
constexpr double furthest_tilt = 1.009;

// No 8-bit axis comes within `exactly` of a hat's six middle values.
constexpr double exactly = 0.00001;
constexpr double nearly = 0.001;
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
  if (std::isfinite(value)) {
    weigh(value);
  } else {
    value = 0;
  }
  if (!is_hat_) {
    return {.tilt = std::clamp(value, -1.0, 1.0)};
  }

  AxisReading hat{.is_hat = true, .kind = kind_};
  if (value != 0 && std::abs(value) <= 1 + nearly) {
    const int count = kind_ == SwitchKind::four_way ? 4 : 8;
    hat.position = static_cast<Position>(Up + std::lround(step_of(value, count)) * 8 / count);
  }
  return hat;
}

void AxisWatcher::weigh(double value) {
  if (value == 0) {
    // A hat reads 0 only until it is first used, so what came back here was a stick overshooting.
    if (std::exchange(may_be_overshoot_, false)) {
      is_hat_ = false;
      is_analog_ = true;
    }
  } else if (std::abs(value) > furthest_tilt) {
    const bool continues_steps = is_on_a_step(value, 8, nearly) || is_on_a_step(value, 4, nearly);
    is_hat_ = is_hat_ || !is_analog_ || continues_steps;
    may_be_overshoot_ = is_hat_ && std::abs(value) < 1.1;
  } else if (std::abs(value) < 1 - roughly) {
    weigh_middle(value);
  }
}

void AxisWatcher::weigh_middle(double value) {
  may_be_overshoot_ = false;
  if (is_on_a_step(value, 8, roughly)) {
    is_hat_ = is_hat_ || (!is_analog_ && is_on_a_step(value, 8, exactly));
    kind_ = SwitchKind::eight_way;
  } else if (is_hat_ && is_on_a_step(value, 4, roughly)) {
    kind_ = SwitchKind::four_way;
  } else {
    is_hat_ = false;
    is_analog_ = true;
  }
}

} // namespace subpixel
