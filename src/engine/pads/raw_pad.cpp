#include "engine/pads/raw_pad.hpp"

#include <algorithm>
#include <array>

namespace subpixel {
namespace {

constexpr int standard_stick_axes = 4;

void add_hat(RawPad& pad, const AxisReading& hat, int source) {
  // A standard pad has one D-pad, even where the browser also passes on the hat behind it.
  if (!pad.switches.empty() && pad.switches.front().source < 0) {
    const Position by_buttons = pad.switches.front().position;
    pad.switches.front() = {hat.kind, hat.position != Center ? hat.position : by_buttons, source};
  } else {
    pad.switches.push_back({hat.kind, hat.position, source});
  }
}

} // namespace

uint32_t RawPad::button_mask() const {
  uint32_t mask = 0;
  for (size_t i = 0; i < std::min(buttons.size(), size_t{32}); i++) {
    mask |= buttons[i].is_down ? 1U << i : 0;
  }
  return mask;
}

Position RawPad::position() const {
  const auto pressed =
      std::ranges::find_if(switches, [](const RawSwitch& each) { return each.position != Center; });
  return pressed == switches.end() ? Center : pressed->position;
}

RawPad raw_pad_of(const PadIdentity& identity, const PadReading& reading,
                  const std::vector<int>& pairs) {
  const int button_count = static_cast<int>(reading.buttons.size());
  const bool has_dpad = identity.is_standard && button_count > standard::right;
  const Family family = identity.is_standard ? identity.family : Family::unknown;
  const auto is_down = [&reading](int button) { return reading.button(button).is_down; };

  RawPad pad{.has_standard_dpad = has_dpad};
  if (has_dpad) {
    pad.switches.push_back(
        {.position = position_of(is_down(standard::up), is_down(standard::right),
                                 is_down(standard::down), is_down(standard::left))});
  }
  for (int number = 0; number < std::ssize(reading.axes); number++) {
    const AxisReading axis = reading.axis(number);
    if (axis.is_hat) {
      add_hat(pad, axis, number);
    } else if (std::ranges::count(pairs, number) > 0) {
      const double down = reading.axis(number + 1).tilt;
      const Position position = position_of(down < 0, axis.tilt > 0, down > 0, axis.tilt < 0);
      pad.switches.push_back({.position = position, .source = number, .is_axis_pair = true});
      number++;
    } else {
      pad.axes.push_back({(axis.tilt + 1) / 2, number});
    }
  }

  // The triggers come straight after the sticks.
  auto place = std::min(std::ssize(pad.axes), std::ptrdiff_t{standard_stick_axes});
  for (int number = 0; number < button_count; number++) {
    const bool is_trigger = number == standard::left_trigger || number == standard::right_trigger;
    if (identity.is_standard && is_trigger) {
      pad.axes.insert(pad.axes.begin() + place++, {reading.button(number).pressure, number, true});
    } else if (!has_dpad || number < standard::up || number > standard::right) {
      pad.buttons.push_back({is_down(number), button_label(family, number), number});
    }
  }
  return pad;
}

std::string_view name_of(Position position) {
  return positions[position].name;
}

std::string_view name_of(SwitchKind kind) {
  return bridge::names_of<SwitchKind>[static_cast<size_t>(kind)];
}

} // namespace subpixel
