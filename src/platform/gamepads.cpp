#include "platform/gamepads.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace subpixel::platform {
namespace {

// Buttons of the W3C standard gamepad. Other pads are read as if they had its layout.
constexpr std::array<std::pair<int, uint16_t>, 10> key_of_button{{
    {0, key::a},
    {1, key::b},
    {4, key::l},
    {5, key::r},
    {8, key::select},
    {9, key::start},
    {12, key::up},
    {13, key::down},
    {14, key::left},
    {15, key::right},
}};

constexpr double deadzone = 0.2;
constexpr int tilt_that_presses_a_key = InputFrame::stick_limit / 2;

uint16_t read_keys(SDL_Joystick* joystick) {
  uint16_t keys = 0;
  for (const auto& [button, gba_key] : key_of_button) {
    if (button < SDL_JoystickNumButtons(joystick) && SDL_JoystickGetButton(joystick, button) != 0) {
      keys |= gba_key;
    }
  }
  return keys;
}

// Through a scaled radial deadzone, so that a resting stick gives exactly zero.
InputFrame read_stick(SDL_Joystick* joystick) {
  if (SDL_JoystickNumAxes(joystick) < 2) {
    return {};
  }
  const double right = SDL_JoystickGetAxis(joystick, 0) / double{SDL_JOYSTICK_AXIS_MAX};
  const double up = -SDL_JoystickGetAxis(joystick, 1) / double{SDL_JOYSTICK_AXIS_MAX};
  const double tilt = std::hypot(right, up);
  if (tilt <= deadzone) {
    return {};
  }
  const double live_tilt = (std::min(tilt, 1.0) - deadzone) / (1 - deadzone);
  const double scale = InputFrame::stick_limit * live_tilt / tilt;
  return {.stick_x = static_cast<int16_t>(std::lround(right * scale)),
          .stick_y = static_cast<int16_t>(std::lround(up * scale))};
}

uint16_t key_for_tilt(int tilt, uint16_t positive, uint16_t negative) {
  if (std::abs(tilt) < tilt_that_presses_a_key) {
    return 0;
  }
  return tilt > 0 ? positive : negative;
}

} // namespace

void Gamepads::connect(int slot, int axis_count, int button_count) {
  disconnect(slot);
  const int device =
      SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, axis_count, button_count, 0);
  if (SDL_Joystick* joystick = SDL_JoystickOpen(device)) {
    pads_.push_back({slot, joystick});
  }
}

void Gamepads::disconnect(int slot) {
  SDL_Joystick* joystick = joystick_in(slot);
  if (joystick == nullptr) {
    return;
  }
  const SDL_JoystickID id = SDL_JoystickInstanceID(joystick);
  SDL_JoystickClose(joystick);
  for (int device = 0; device < SDL_NumJoysticks(); device++) {
    if (SDL_JoystickGetDeviceInstanceID(device) == id) {
      SDL_JoystickDetachVirtual(device);
      break;
    }
  }
  std::erase_if(pads_, [slot](const Pad& pad) { return pad.slot == slot; });
}

void Gamepads::set_axis(int slot, int axis, double value) {
  // NaN is no reading, and well outside ±1 is a hat at rest.
  const double tilt = std::abs(value) <= 1.05 ? std::clamp(value, -1.0, 1.0) : 0;
  SDL_JoystickSetVirtualAxis(joystick_in(slot), axis,
                             static_cast<Sint16>(std::lround(tilt * SDL_JOYSTICK_AXIS_MAX)));
}

void Gamepads::set_button(int slot, int button, bool is_down) {
  SDL_JoystickSetVirtualButton(joystick_in(slot), button, is_down ? SDL_PRESSED : SDL_RELEASED);
}

InputFrame Gamepads::read() const {
  SDL_JoystickUpdate();
  InputFrame input;
  for (const Pad& pad : pads_) {
    input.keys |= read_keys(pad.joystick);
    const InputFrame stick = read_stick(pad.joystick);
    if (std::hypot(stick.stick_x, stick.stick_y) > std::hypot(input.stick_x, input.stick_y)) {
      input.stick_x = stick.stick_x;
      input.stick_y = stick.stick_y;
    }
  }
  input.keys |= key_for_tilt(input.stick_x, key::right, key::left);
  input.keys |= key_for_tilt(input.stick_y, key::up, key::down);
  return input;
}

SDL_Joystick* Gamepads::joystick_in(int slot) const {
  const auto found = std::ranges::find(pads_, slot, &Pad::slot);
  return found == pads_.end() ? nullptr : found->joystick;
}

} // namespace subpixel::platform
