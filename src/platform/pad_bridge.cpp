// Defines PadCalls of web/core/bridge/calls.ts.
#include <cmath>
#include <utility>

#include "bridge/pad_calls.hpp"

#include "engine/pads/pad_reports.hpp"
#include "platform/app.hpp"

namespace subpixel {

using platform::app;

namespace {

Controllers& controllers() {
  return app().session.controllers();
}

} // namespace

void bridge::connect_pad(int slot, std::string_view id, bool is_standard, int axis_count,
                         int button_count, double time_ms) {
  app().gamepads.connect(slot, axis_count, button_count);
  controllers().connect(slot, identify(std::string(id), is_standard), time_ms);
  app().session.notice_controllers();
}

void bridge::disconnect_pad(int slot, double time_ms) {
  app().gamepads.disconnect(slot);
  controllers().disconnect(slot, time_ms);
  app().session.notice_controllers();
}

void bridge::set_pad_axis(int slot, int axis, double value) {
  app().gamepads.set_axis(slot, axis, value);
}

void bridge::set_pad_button(int slot, int button, bool is_down, double pressure) {
  app().gamepads.set_button(slot, button, is_down, pressure);
}

void bridge::finish_pad(int slot, double timestamp) {
  PadReading reading = app().gamepads.read(slot);
  reading.timestamp = std::isfinite(timestamp) ? timestamp : 0;
  if (controllers().update(slot, std::move(reading))) {
    app().session.notice_controllers();
  }
}

int bridge::player_in_use() {
  return app().mixer.slot_in_use().value_or(-1) + 1;
}

bridge::PadList bridge::pads() {
  return pad_list_of(controllers());
}

void bridge::clear_profile(int slot, bool has_own) {
  if (Controller* pad = controllers().find(slot)) {
    pad->own_profile = has_own ? std::optional(subpixel::Profile{}) : std::nullopt;
  }
}

void bridge::bind_input(int slot, int target, int kind, int number, int from, int to) {
  Controller* pad = controllers().find(slot);
  if (pad != nullptr && pad->own_profile) {
    pad->own_profile->bindings[static_cast<size_t>(target)] = {static_cast<Binding::Kind>(kind),
                                                               number, from, to};
  }
}

void bridge::set_mapping(bool is_mapping) {
  controllers().is_mapping = is_mapping;
}

void bridge::capture(int slot) {
  const Controller* pad = controllers().find(slot);
  controllers().capture = pad != nullptr ? std::optional(Capture(pad->reading)) : std::nullopt;
  controllers().capture_slot = slot;
}

std::optional<bridge::Mapping> bridge::mapping(int slot) {
  const Controller* pad = controllers().find(slot);
  return pad != nullptr ? std::optional(mapping_of(*pad, controllers().capture)) : std::nullopt;
}

void bridge::set_own_gate(int step, double reach, bool is_real) {
  controllers().is_own_gate_real = is_real;
  GateOutline outline = controllers().own_gate.value_or(GateOutline{});
  outline[static_cast<size_t>(step)] = reach;
  controllers().own_gate = outline;
  app().session.notice_controllers();
}

} // namespace subpixel
