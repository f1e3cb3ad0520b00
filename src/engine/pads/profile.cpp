#include "engine/pads/profile.hpp"

#include <algorithm>

namespace subpixel {
namespace {

using Kind = Binding::Kind;

constexpr double amount_that_presses = 0.55;

constexpr Text button_text = tr("engine.buttonBinding", "number", "label");
constexpr Text axis_text = tr("engine.axisBinding", "number", "end");
constexpr Text switch_text = tr("engine.switchBinding", "number", "side");
constexpr Text unseen_text = tr("engine.unseenBinding");

constexpr std::array dpad_sides{Up, Down, Left, Right};
constexpr std::array<std::string_view, 4> arrows{"↑", "→", "↓", "←"};

std::string describe_switch(size_t index, int side) {
  return translate(switch_text, {std::to_string(index), arrows[static_cast<size_t>(side / 2)]});
}

Binding binding_for(const RawSwitch& hat, Position side) {
  if (!hat.is_axis_pair) {
    return {Kind::hat, hat.source, 0, side};
  }
  const bool is_vertical = side == Up || side == Down;
  return {Kind::axis, hat.source + (is_vertical ? 1 : 0), 0, side == Up || side == Left ? -1 : 1};
}

// Empty unless it is a side of one of the pad's hats.
std::string describe_side(const Binding& binding, const RawPad& pad) {
  for (size_t i = 0; i < pad.switches.size(); i++) {
    for (const Position side : dpad_sides) {
      if (binding_for(pad.switches[i], side) == binding) {
        return describe_switch(i, side);
      }
    }
  }
  return "";
}

} // namespace

double Binding::amount(const PadReading& reading) const {
  const AxisReading axis = reading.axis(number);
  switch (kind) {
  case Kind::button:
    return reading.button(number).pressure;
  case Kind::axis:
    // A trigger that has not been touched yet can read 0, which would be half pressed.
    return axis.tilt == 0 ? 0 : std::clamp((axis.tilt - from) / (to - from), 0.0, 1.0);
  case Kind::hat:
    // A first press of up looks like an axis at -1, but the profile knows better.
    return points_toward(axis.tilt == -1 ? Up : axis.position, static_cast<Position>(to)) ? 1 : 0;
  case Kind::none:
    break;
  }
  return 0;
}

std::string describe(const Binding& binding, const RawPad& pad) {
  if (binding.kind == Kind::none) {
    return {};
  }
  const bool is_button = binding.kind == Kind::button;
  for (size_t i = 0; i < pad.buttons.size() && is_button; i++) {
    if (pad.buttons[i].source == binding.number) {
      const std::string label(pad.buttons[i].label);
      return translate(button_text, {std::to_string(i), label.empty() ? "" : " (" + label + ")"});
    }
  }
  for (size_t i = 0; i < pad.axes.size() && binding.kind != Kind::hat; i++) {
    if (pad.axes[i].source == binding.number && pad.axes[i].is_from_button == is_button) {
      return translate(axis_text, {std::to_string(i), binding.to < 0 ? "0" : "1"});
    }
  }
  if (std::string words = describe_side(binding, pad); !words.empty()) {
    return words;
  }
  const auto side = static_cast<size_t>(binding.number - standard::up);
  if (is_button && side < dpad_sides.size() && pad.has_standard_dpad) {
    return describe_switch(0, dpad_sides[side]);
  }
  return binding.kind == Kind::hat ? translate(unseen_text) : "";
}

uint16_t Profile::keys(const PadReading& reading) const {
  uint16_t held = 0;
  for (size_t bit = 0; bit < key_count; bit++) {
    const Binding& binding = bindings[bit];
    const bool is_held = binding.kind == Kind::button
                             ? reading.button(binding.number).is_down
                             : binding.amount(reading) > amount_that_presses;
    held |= is_held ? 1U << bit : 0;
  }
  return held;
}

Direction Profile::stick(const PadReading& reading) const {
  const auto amount = [&](size_t side) { return bindings[key_count + side].amount(reading); };
  return {amount(0) - amount(1), amount(3) - amount(2)};
}

Profile default_profile(const RawPad& pad, bool is_standard) {
  const auto button = [](int number) { return Binding{Kind::button, number}; };
  const auto axis = [](int number, int to) { return Binding{Kind::axis, number, 0, to}; };
  const auto dpad = [&](int number, Position side) {
    const bool has_hat = !pad.switches.empty() && pad.switches.front().source >= 0;
    return has_hat && !is_standard ? binding_for(pad.switches.front(), side) : button(number);
  };
  return {{button(0), button(1), button(8), button(9), dpad(standard::right, Right),
           dpad(standard::left, Left), dpad(standard::up, Up), dpad(standard::down, Down),
           button(5), button(4), axis(0, 1), axis(0, -1), axis(1, -1), axis(1, 1)}};
}

} // namespace subpixel
