#include "engine/pads/capture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace subpixel {
namespace {

using Kind = Binding::Kind;

constexpr double least_travel = 0.5;
// A trigger passes the middle on its way, and a stick that is let go swings past it.
constexpr int polls_to_settle = 6;
// An unused trigger jumps to its end, and may then be pulled slowly through the middle.
constexpr int polls_to_settle_after_jump = 45;
constexpr double near_end = 0.75;

bool is_side(Position position) {
  return position % 2 == 1;
}

} // namespace

Capture::Capture(PadReading at_rest) : at_rest_(std::move(at_rest)) {}

void Capture::see(const PadReading& reading) {
  // A pad's first event can wake all its triggers, which must not hide what is really pressed.
  if (binding_.kind == Kind::none || may_be_waking(binding_, reading)) {
    const Binding pressed = find_press(reading);
    if (pressed.kind != Kind::none &&
        (binding_.kind == Kind::none || !may_be_waking(pressed, reading))) {
      take(pressed, reading);
      return;
    }
  }
  if (binding_.kind == Kind::axis) {
    correct_axis(reading.axis(binding_.number));
  }
  polls_at_rest_ = binding_.kind != Kind::none && is_back(reading) ? polls_at_rest_ + 1 : 0;
}

bool Capture::was_unused(int axis) const {
  return at_rest_.axis(axis).tilt == 0;
}

bool Capture::may_be_waking(const Binding& binding, const PadReading& reading) const {
  const bool has_only_jumped = binding != binding_ || (first_tilt_ == -1 && highest_tilt_ == -1);
  return binding.kind == Kind::axis && was_unused(binding.number) &&
         reading.axis(binding.number).tilt == -1 && has_only_jumped;
}

void Capture::take(const Binding& binding, const PadReading& reading) {
  binding_ = binding;
  first_tilt_ = highest_tilt_ = still_tilt_ = reading.axis(binding.number).tilt;
}

bool Capture::is_back(const PadReading& reading) const {
  if (binding_.kind == Kind::axis) {
    const double margin = was_unused(binding_.number) && binding_.from == 0 ? 0.15 : 0.4;
    return std::abs(reading.axis(binding_.number).tilt - binding_.from) < margin;
  }
  return binding_.kind == Kind::button ? !reading.button(binding_.number).is_down
                                       : binding_.amount(reading) == 0;
}

bool Capture::is_released() const {
  if (binding_.kind != Kind::axis) {
    return polls_at_rest_ >= 1;
  }
  const bool may_be_trigger = was_unused(binding_.number) && binding_.from == 0 &&
                              first_tilt_ < -near_end && has_been_between_;
  return polls_at_rest_ >= (may_be_trigger ? polls_to_settle_after_jump : polls_to_settle);
}

Binding Capture::find_press(const PadReading& reading) {
  for (size_t i = 0; i < at_rest_.buttons.size(); i++) {
    const int number = static_cast<int>(i);
    // One that was down from the start counts once it has been let go.
    const bool is_down = reading.button(number).is_down;
    if (!std::exchange(at_rest_.buttons[i].is_down, is_down) && is_down) {
      return {Kind::button, number};
    }
  }
  // No push is quite straight, so the axis that has gone furthest wins.
  Binding furthest;
  double travel = least_travel;
  for (size_t i = 0; i < at_rest_.axes.size(); i++) {
    const int number = static_cast<int>(i);
    const AxisReading now = reading.axis(number);
    const Position before = std::exchange(at_rest_.axes[i].position, now.position);
    if (is_side(now.position) && now.position != before) {
      return {Kind::hat, number, 0, now.position};
    }
    const double rest = at_rest_.axes[i].tilt;
    const int to = now.tilt > 0 ? 1 : -1;
    const Binding moved{Kind::axis, number, rest * to < -least_travel ? -to : 0, to};
    const double distance = may_be_waking(moved, reading) ? least_travel : (now.tilt - rest) * to;
    const bool is_first_choice = binding_.kind == Kind::none || number != binding_.number;
    if (is_first_choice && std::abs(now.tilt) >= least_travel &&
        (distance > travel || (distance == travel && furthest.kind == Kind::none))) {
      travel = distance;
      furthest = moved;
    }
  }
  return furthest;
}

// An unused axis may be a hat, a stick or a trigger. Where it comes to rest tells which.
void Capture::correct_axis(const AxisReading& axis) {
  if (axis.is_hat) {
    binding_ = {Kind::hat, binding_.number, 0, binding_.to < 0 ? Up : Left};
    return;
  }
  if (!was_unused(binding_.number) || binding_.from != 0) {
    return;
  }
  if (std::abs(axis.tilt - still_tilt_) > 0.02) {
    still_tilt_ = axis.tilt;
    polls_at_rest_ = 0;
  }
  has_been_between_ = has_been_between_ || (axis.tilt != 0 && std::abs(axis.tilt) < near_end);
  highest_tilt_ = std::max(highest_tilt_, axis.tilt);
  if (highest_tilt_ > 0.2 && axis.tilt < -0.95) {
    binding_ = {Kind::axis, binding_.number, -1, 1};
  }
}

} // namespace subpixel
