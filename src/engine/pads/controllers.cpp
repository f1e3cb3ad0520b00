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

// A copy that a driver makes may have other axes after the first stick's.
bool is_alike(const RawPad& one, const RawPad& other) {
  if (one.axes.size() == other.axes.size()) {
    return !differs_clearly(one, other);
  }
  const auto first_stick = [](const RawPad& pad) {
    RawPad cut = pad;
    cut.axes.resize(2);
    return cut;
  };
  return !differs_clearly(first_stick(one), first_stick(other));
}

constexpr size_t most_polls_late = 45;

} // namespace

uint16_t Controller::keys() const {
  if (is_echo) {
    return 0;
  }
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
  return is_stick && !is_echo ? profile().stick(reading) : Direction{};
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
  if (pad == nullptr) {
    return false;
  }
  const bool has_changed = pad->reading != reading;
  if (has_changed) {
    pad->has_left_corner = pad->has_left_corner || std::abs(reading.axis(0).tilt) < 0.98 ||
                           std::abs(reading.axis(1).tilt) < 0.98;
    pad->pair_watcher.see(reading);
    const bool is_mapped = pad->identity.is_standard;
    pad->raw = raw_pad_of(pad->identity, reading,
                          is_mapped ? std::vector<int>{} : pad->pair_watcher.pairs());
    pad->reading = std::move(reading);
  }
  notice_use(*pad);
  return has_changed;
}

void Controllers::notice_use(Controller& pad) {
  Controller* in_use = find(latest_slot_);
  const auto is_repeated = [&pad](const RawPad& earlier) { return is_alike(earlier, pad.raw); };
  pad.is_echo =
      in_use != nullptr && in_use != &pad && std::ranges::any_of(in_use->lately, is_repeated);
  if (differs_clearly(pad.when_last_used, pad.raw)) {
    pad.when_last_used = pad.raw;
    latest_slot_ = pad.is_echo ? latest_slot_ : pad.slot;
  }

  if (pad.slot != latest_slot_) {
    pad.lately.clear();
    return;
  }
  if (pad.lately.size() == most_polls_late) {
    pad.lately.erase(pad.lately.begin());
  }
  pad.lately.push_back(pad.raw);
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
