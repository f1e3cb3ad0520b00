#include "engine/input_mixer.hpp"

#include <cmath>

#include "kernels/deadzone.hpp"

namespace subpixel {
namespace {

int16_t scaled(double tilt, int full) {
  return static_cast<int16_t>(std::lround(tilt * full));
}

// Through a deadzone, so that a resting stick gives exactly zero.
Push push_of(const Controller& pad) {
  const Direction stick = pad.stick();
  return scaled_deadzone((stick.x + 1) / 2, (stick.y + 1) / 2, 0.1, 0.5);
}

uint16_t key_for_tilt(int tilt, uint16_t positive, uint16_t negative) {
  if (std::abs(tilt) < InputFrame::stick_limit / 2) {
    return 0;
  }
  return tilt > 0 ? positive : negative;
}

} // namespace

InputFrame InputMixer::mix(const InputFrame& on_page) {
  const Controllers& controllers = session_.controllers();
  const PadUse use = session_.spec().pad_use;
  InputFrame input = on_page;
  if (controllers.is_mapping) {
    return input;
  }
  if (use == PadUse::game) {
    add_as_game_pad(input);
    return input;
  }

  const bool takes_real_pads = session_.timeline().start_values().text("source") == "auto";
  const Controller* pad = takes_real_pads ? controllers.latest() : nullptr;
  if (use == PadUse::stick_parameters) {
    follow_with_parameters(pad);
  } else {
    add_raw(input, pad);
  }
  // The keys that the lab records are the virtual pad's, and a pad under test works nothing else.
  if (use != PadUse::raw_pad) {
    input.keys |= pad_keys() & ~session_.spec().recorded_keys;
  }
  return input;
}

uint16_t InputMixer::pad_keys() const {
  uint16_t keys = 0;
  for (const Controller& pad : session_.controllers().all()) {
    keys |= pad.keys();
  }
  return keys;
}

// The keys of every pad together, and the stick that is tilted furthest.
void InputMixer::add_as_game_pad(InputFrame& input) const {
  Push furthest{};
  for (const Controller& pad : session_.controllers().all()) {
    const Push push = push_of(pad);
    if (std::hypot(push.x, push.y) > std::hypot(furthest.x, furthest.y)) {
      furthest = push;
    }
  }
  input.stick_x = scaled(furthest.x, InputFrame::stick_limit);
  input.stick_y = scaled(-furthest.y, InputFrame::stick_limit);
  input.keys |= pad_keys() | key_for_tilt(input.stick_x, key::right, key::left) |
                key_for_tilt(input.stick_y, key::up, key::down);
}

void InputMixer::add_raw(InputFrame& input, const Controller* pad) {
  const bool is_virtual_held =
      input.raw.source == RawInput::Source::pointer || input.holds(session_.spec().recorded_keys);
  if (pad == nullptr || is_virtual_held) {
    slot_in_use_.reset();
    return;
  }
  slot_in_use_ = pad->slot;
  input.raw = RawInput::of(RawInput::Source::pad, pad->stick());
  if (session_.spec().pad_use == PadUse::raw_pad) {
    input.raw.buttons = pad->raw.button_mask();
    input.raw.position = pad->raw.position();
  }
}

// A stick that is left alone gives way to values that are typed or dragged, until it is moved.
void InputMixer::follow_with_parameters(const Controller* pad) {
  constexpr int limit = InputFrame::stick_limit;
  constexpr int more_than_noise = 5;
  const Values& values = session_.timeline().start_values();
  is_following_ = is_following_ && followed_ == StickValue{values.whole("sx"), values.whole("sy")};

  const Direction stick = pad != nullptr ? pad->stick() : Direction{};
  const StickValue now{scaled(stick.x, limit), scaled(-stick.y, limit)};
  const bool is_moved =
      std::hypot(now[0] - followed_[0], now[1] - followed_[1]) > more_than_noise ||
      std::hypot(stick.x, stick.y) > RawInput::deliberate_tilt;

  // A pad that is pulled out lets go of the stick.
  if (is_following_ || (pad != nullptr && is_moved)) {
    session_.change({number_edit("sx", now[0]), number_edit("sy", now[1])});
    followed_ = now;
    is_following_ = pad != nullptr;
  }
  slot_in_use_ = is_following_ && pad != nullptr ? std::optional(pad->slot) : std::nullopt;
}

} // namespace subpixel
