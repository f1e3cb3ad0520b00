// Defines SessionCalls of web/core/bridge/calls.ts.
#include <cmath>
#include <utility>

#include "base/number_text.hpp"
#include "bridge/session_calls.hpp"
#include "engine/reports.hpp"
#include "engine/rom_patch.hpp"
#include "platform/app.hpp"

namespace subpixel {
namespace {

Session& session() {
  return platform::app().session;
}

Edits& staged_edits() {
  static Edits edits;
  return edits;
}

} // namespace

void bridge::use_catalogue(std::string_view compiled) {
  load_catalogue(std::string(compiled));
}

void bridge::stage(std::string_view name, std::string_view text) {
  staged_edits().push_back({std::string(name), std::string(text)});
}

Refusal bridge::open(std::string_view lab) {
  return session().open(lab, std::exchange(staged_edits(), {}));
}

Refusal bridge::set() {
  return session().set(std::exchange(staged_edits(), {}));
}

std::string bridge::nudged(std::string_view name, double value, int steps) {
  const Values& values = session().timeline().start_values();
  return format_number(nudged_value(values.parameter(name), value, steps));
}

double bridge::typed_number(std::string_view text, bool has_thousands) {
  const TypedNumber read = read_number(text, has_thousands ? Grouping::thousands : Grouping::none);
  return read.fault == NumberFault::none ? read.value : std::nan("");
}

Refusal bridge::set_code(std::string_view exercise, std::string_view source) {
  return session().set_code(exercise, source);
}

Refusal bridge::set_rate(std::string_view text) {
  return session().set_rate(text);
}

Refusal bridge::set_recording(std::string_view text) {
  return session().set_recording(text);
}

Refusal bridge::seek(std::string_view frame) {
  return session().seek(frame);
}

Refusal bridge::pause_at(std::string_view frame) {
  return session().pause_at(frame);
}

Refusal bridge::step(std::string_view count) {
  return session().step(count, platform::app().input);
}

void bridge::reset() {
  session().reset();
}

void bridge::set_playing(bool is_playing) {
  session().set_playing(is_playing);
}

double bridge::revision() {
  return session().revision();
}

double bridge::edit_count() {
  return session().edit_count();
}

bridge::List<bridge::LabDescription> bridge::describe() {
  List<LabDescription> labs;
  for (const LabSpec* spec : session().catalog()) {
    labs.add(description_of(*spec));
  }
  return labs;
}

bridge::Status bridge::status() {
  return status_of(session());
}

bridge::Run bridge::run() {
  return run_of(session());
}

bridge::RawJson bridge::readouts() {
  return {readouts_json(session())};
}

std::string bridge::screen_in_words() {
  return subpixel::screen_in_words(session());
}

bridge::List<std::string> bridge::present_figures() {
  return platform::app().display.present_figures(session());
}

std::optional<std::string> bridge::patched_rom(std::string_view rom) {
  std::string copy(rom);
  return patch_rom(session(), copy) ? std::optional(copy) : std::nullopt;
}

std::string bridge::pixels() {
  return bytes_of(session().screen().pixels().data(), Screen::pixel_count);
}

bool bridge::catch_up() {
  session().catch_up();
  return session().is_behind();
}

} // namespace subpixel
