// What the page tells the engine about gamepads, and asks of them (web/engine/pads.ts).
#include <cmath>
#include <utility>

#include <emscripten.h>

#include "engine/pads/pad_reports.hpp"
#include "platform/app.hpp"

using namespace subpixel;
using platform::app;
using platform::lend;

namespace {

Controllers& controllers() {
  return app().session.controllers();
}

} // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void sp_connect_pad(int slot, const char* id, bool is_standard, int axis_count,
                                         int button_count, double time_ms) {
  app().gamepads.connect(slot, axis_count, button_count);
  controllers().connect(slot, identify(id, is_standard), time_ms);
  app().session.notice_controllers();
}

EMSCRIPTEN_KEEPALIVE void sp_disconnect_pad(int slot, double time_ms) {
  app().gamepads.disconnect(slot);
  controllers().disconnect(slot, time_ms);
  app().session.notice_controllers();
}

EMSCRIPTEN_KEEPALIVE void sp_set_pad_axis(int slot, int axis, double value) {
  app().gamepads.set_axis(slot, axis, value);
}

EMSCRIPTEN_KEEPALIVE void sp_set_pad_button(int slot, int button, bool is_down, double pressure) {
  app().gamepads.set_button(slot, button, is_down, pressure);
}

// Follows the axes and the buttons. The timestamp is passed on and never trusted: some stand still.
EMSCRIPTEN_KEEPALIVE void sp_finish_pad(int slot, double timestamp) {
  PadReading reading = app().gamepads.read(slot);
  reading.timestamp = std::isfinite(timestamp) ? timestamp : 0;
  if (controllers().update(slot, std::move(reading))) {
    app().session.notice_controllers();
  }
}

// Adds the pads to the keys held on the page, and returns all that are held.
EMSCRIPTEN_KEEPALIVE int sp_poll_input(int page_keys, bool is_stepping) {
  InputFrame on_page = app().display.pointer_input();
  on_page.keys = static_cast<uint16_t>(page_keys & key::all);
  app().input = app().mixer.mix(on_page, is_stepping);
  return app().input.keys | app().mixer.pad_keys();
}

// The player whose pad the lab is reading, or 0 for the virtual pad.
EMSCRIPTEN_KEEPALIVE int sp_player_in_use() {
  return app().mixer.slot_in_use().value_or(-1) + 1;
}

EMSCRIPTEN_KEEPALIVE const char* sp_pads() {
  JsonWriter json;
  write_pads(json.begin_object().key("pads"), controllers());
  write_log(json.key("log"), controllers());
  return lend(json.end_object().text());
}

// Gives a pad an empty profile of its own, for sp_bind to fill, or takes it away.
EMSCRIPTEN_KEEPALIVE void sp_clear_profile(int slot, bool has_own) {
  if (Controller* pad = controllers().find(slot)) {
    pad->own_profile = has_own ? std::optional(Profile{}) : std::nullopt;
  }
}

EMSCRIPTEN_KEEPALIVE void sp_bind(int slot, size_t target, int kind, int number, int from, int to) {
  Controller* pad = controllers().find(slot);
  if (pad != nullptr && pad->own_profile) {
    pad->own_profile->bindings[target] = {static_cast<Binding::Kind>(kind), number, from, to};
  }
}

EMSCRIPTEN_KEEPALIVE void sp_set_mapping(bool is_mapping) {
  controllers().is_mapping = is_mapping;
}

// Starts waiting for a press on this pad. A slot with no pad stops it.
EMSCRIPTEN_KEEPALIVE void sp_capture(int slot) {
  const Controller* pad = controllers().find(slot);
  controllers().capture = pad != nullptr ? std::optional(Capture(pad->reading)) : std::nullopt;
  controllers().capture_slot = slot;
}

// Null for a slot with no pad.
EMSCRIPTEN_KEEPALIVE const char* sp_mapping(int slot) {
  const Controller* pad = controllers().find(slot);
  return pad == nullptr ? nullptr
                        : lend(mapping_json(*pad, controllers().capture, app().session.language()));
}

EMSCRIPTEN_KEEPALIVE void sp_set_own_gate(size_t step, double reach, bool is_real) {
  controllers().is_own_gate_real = is_real;
  GateOutline outline = controllers().own_gate.value_or(GateOutline{});
  outline[step] = reach;
  controllers().own_gate = outline;
  app().session.notice_controllers();
}

} // extern "C"
