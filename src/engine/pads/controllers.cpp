#include "engine/pads/controllers.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace subpixel {
namespace {

bool is_about_the_same(const RawAxis& one, const RawAxis& other) {
  return std::abs(one.value - other.value) < 0.15;
}

bool differs_clearly(const RawPad& before, const RawPad& now) {
  return before.button_mask() != now.button_mask() || before.position() != now.position() ||
         !std::ranges::equal(before.axes, now.axes, is_about_the_same);
}

} // namespace

uint16_t Controller::keys() const {
  uint16_t held = profile().keys(reading);
  if (!own_profile) {
    // Some standard pads send their D-pad only as a hat.
    held |= direction_keys(raw.position());
  }
  return held;
}

Direction Controller::stick() const {
  // On an unknown device, two axes that have only ever been at their ends are pedals.
  const bool is_stick = identity.is_standard || own_profile || has_left_corner;
  return is_stick ? profile().stick(reading) : Direction{};
}

void Controllers::connect(int slot, PadIdentity identity, double time_ms) {
  disconnect(slot, time_ms);
  add_to_log({true, slot, identity.name, time_ms});
  all_.insert(std::ranges::upper_bound(all_, slot, {}, &Controller::slot),
              {slot, std::move(identity)});
}

void Controllers::disconnect(int slot, double time_ms) {
  const auto found = std::ranges::find(all_, slot, &Controller::slot);
  if (found == all_.end()) {
    return;
  }
  add_to_log({false, slot, found->identity.name, time_ms});
  all_.erase(found);
  if (slot == capture_slot) {
    capture.reset();
  }
}

bool Controllers::update(int slot, PadReading reading) {
  if (capture && slot == capture_slot && !capture->is_released()) {
    capture->see(reading);
  }
  Controller* pad = find(slot);
  if (pad == nullptr || pad->reading == reading) {
    return false;
  }
  RawPad raw = raw_pad_of(pad->identity, reading);
  if (differs_clearly(pad->when_last_used, raw)) {
    pad->when_last_used = raw;
    latest_slot_ = slot;
  }
  pad->has_left_corner = pad->has_left_corner || std::abs(reading.axis(0).tilt) < 0.98 ||
                         std::abs(reading.axis(1).tilt) < 0.98;
  pad->reading = std::move(reading);
  pad->raw = std::move(raw);
  return true;
}

Controller* Controllers::find(int slot) {
  const auto found = std::ranges::find(all_, slot, &Controller::slot);
  return found == all_.end() ? nullptr : &*found;
}

const Controller* Controllers::latest() const {
  const auto found = std::ranges::find(all_, latest_slot_, &Controller::slot);
  if (found != all_.end()) {
    return &*found;
  }
  return all_.empty() ? nullptr : all_.data();
}

void Controllers::add_to_log(PlugEvent event) {
  if (log_.size() == longest_log) {
    log_.erase(log_.begin());
  }
  log_.push_back(std::move(event));
}

} // namespace subpixel
