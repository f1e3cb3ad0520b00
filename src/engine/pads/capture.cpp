#include "engine/pads/capture.hpp"

#include <cmath>
#include <utility>

namespace subpixel {
namespace {

using Kind = Binding::Kind;

constexpr double least_travel = 0.5;
// A trigger passes the middle on its way, and a stick that is let go swings past it.
constexpr int polls_to_settle = 6;

bool is_side(Position position) {
  return position % 2 == 1;
}

} // namespace

Capture::Capture(PadReading at_rest) : at_rest_(std::move(at_rest)) {}

void Capture::see(const PadReading& reading) {
  if (binding_.kind == Kind::none) {
    binding_ = find_press(reading);
    return;
  }
  if (binding_.kind == Kind::axis) {
    correct_axis(reading.axis(binding_.number));
  }
  polls_at_rest_ = is_back(reading) ? polls_at_rest_ + 1 : 0;
}

bool Capture::is_back(const PadReading& reading) const {
  if (binding_.kind == Kind::axis) {
    return std::abs(reading.axis(binding_.number).tilt - binding_.from) < 0.4;
  }
  return binding_.kind == Kind::button ? !reading.button(binding_.number).is_down
                                       : binding_.amount(reading) == 0;
}

bool Capture::is_released() const {
  return polls_at_rest_ >= (binding_.kind == Kind::axis ? polls_to_settle : 1);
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
    if (std::abs(now.tilt) >= least_travel && (now.tilt - rest) * to >= travel) {
      travel = (now.tilt - rest) * to;
      furthest = {Kind::axis, number, rest * to < -least_travel ? -to : 0, to};
    }
  }
  return furthest;
}

// A hat and a trigger can both read exactly 0 until they are first used.
void Capture::correct_axis(const AxisReading& axis) {
  const bool was_unused = at_rest_.axis(binding_.number).tilt == 0;
  polls_at_far_end_ = axis.tilt * binding_.to < -0.95 ? polls_at_far_end_ + 1 : 0;
  if (axis.is_hat) {
    binding_ = {Kind::hat, binding_.number, 0, binding_.to < 0 ? Up : Left};
  } else if (was_unused && binding_.from == 0 && polls_at_far_end_ >= 3) {
    binding_ = {Kind::axis, binding_.number, -1, 1};
  }
}

} // namespace subpixel
