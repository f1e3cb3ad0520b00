#include "engine/session.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/number_text.hpp"
#include "engine/messages.hpp"

namespace subpixel {
namespace {

constexpr Parameter rate_parameter{.name = "rate", .unit = {"×"}, .range = {1.0 / 64, 16}};

bool changes_starting_conditions(const Values& before, const Values& after) {
  return std::ranges::any_of(before.parameters(), [&](const Parameter& parameter) {
    return parameter.restarts &&
           (parameter.kind == ParameterKind::text
                ? before.text(parameter.name) != after.text(parameter.name)
                : before.fraction(parameter.name) != after.fraction(parameter.name));
  });
}

Edits differences(const Values& before, const Values& after) {
  Edits edits;
  for (const Parameter& parameter : after.parameters()) {
    if (before.text(parameter.name) != after.text(parameter.name)) {
      edits.push_back({std::string(parameter.name), after.text(parameter.name)});
    }
  }
  return edits;
}

} // namespace

Session::Session(Catalog catalog)
    : catalog_(catalog),
      timeline_(*catalog.front(), Values(catalog.front()->parameters), controllers_) {}

Refusal Session::open(std::string_view lab_name, const Edits& edits) {
  const auto found = std::ranges::find(catalog_, plain_ascii(lab_name), &LabSpec::name);
  if (found == catalog_.end()) {
    std::string names;
    for (const LabSpec* listed : catalog_) {
      append_to_list(names, listed->name);
    }
    return translate(messages::unknown_lab, {excerpt(lab_name), names});
  }
  Values start((*found)->parameters);
  if (Refusal refusal = start.apply(edits)) {
    return refusal;
  }
  timeline_.open(**found, std::move(start));
  rate_ = normal_rate;
  pause_frame_.reset();
  revision_++;
  return std::nullopt;
}

Refusal Session::set(const Edits& edits) {
  const Values before = values();
  Values after = before;
  if (Refusal refusal = after.apply(edits)) {
    return refusal;
  }
  if (after == before) {
    return std::nullopt;
  }

  if (changes_starting_conditions(before, after)) {
    timeline_.rewrite(std::move(after), {}, playing_ ? 0 : timeline_.frame());
  } else {
    // The same run seen another way, so the steering is replayed from the values it began with.
    Values start = timeline_.start_values();
    if (Refusal refusal = start.apply(differences(before, after))) {
      return refusal;
    }
    timeline_.rewrite(std::move(start), timeline_.recording(), timeline_.frame());
  }
  revision_++;
  return std::nullopt;
}

Refusal Session::set_code(std::string_view exercise, std::string_view source) {
  StudentCode code{.exercise = plain_ascii(exercise), .source = std::string(source)};
  std::string names;
  for (const ExerciseSlot& slot : spec().exercises) {
    if (!slot.name.empty()) {
      code.slot = slot.name == code.exercise ? &slot : code.slot;
      append_to_list(names, slot.name);
    }
  }
  // A teacher's own has the name of its task, LESSON/TASK, and goes with any lab.
  if (code.slot == nullptr && code.exercise.find('/') == std::string::npos) {
    const Text& message = names.empty() ? messages::no_exercises : messages::unknown_exercise;
    return translate(message, {excerpt(exercise), names});
  }
  Refusal refusal = refuse_long_text("code", source, longest_function);
  if (!refusal) {
    timeline_.use_code(std::move(code), playing_ ? 0 : timeline_.frame());
    revision_++;
  }
  return refusal;
}

void Session::connect_code(decltype(CodeRunner::ask) ask) {
  timeline_.connect_code({std::move(ask)});
  revision_++;
}

void Session::catch_up() {
  if (!is_behind()) {
    return;
  }
  if (const std::optional<int> stop = timeline_.catch_up()) {
    set_playing(false);
    seek(*stop);
  }
  revision_++;
  revisions_by_playing_ += playing_ ? 1 : 0;
}

Refusal Session::set_rate(std::string_view typed) {
  revision_++;
  return read_value(rate_parameter, typed, rate_);
}

Refusal Session::set_recording(std::string_view text) {
  std::optional<Recording> recording = Recording::from_text(text);
  if (!recording) {
    return translate(messages::damaged_input);
  }
  timeline_.rewrite(timeline_.start_values(), std::move(*recording), timeline_.frame());
  revision_++;
  return std::nullopt;
}

Refusal Session::seek(std::string_view typed_frame) {
  int frame = 0;
  Refusal refusal = read_whole("frame", frames(), typed_frame, frame);
  if (!refusal) {
    seek(frame);
  }
  return refusal;
}

Refusal Session::pause_at(std::string_view typed_frame) {
  int frame = 0;
  Refusal refusal = read_whole("until", frames(), typed_frame, frame);
  if (!refusal) {
    pause_frame_ = frame;
  }
  return refusal;
}

Refusal Session::step(std::string_view typed_count, const InputFrame& input) {
  int count = 0;
  Refusal refusal = read_whole("step", {-longest_run, longest_run}, typed_count, count);
  if (!refusal) {
    step(count, input);
  }
  return refusal;
}

void Session::change(const Edits& edits) {
  if (set(edits)) {
    std::abort();
  }
}

void Session::seek(int frame) {
  timeline_.seek(frame);
  revision_++;
}

void Session::step(int count, const InputFrame& input) {
  if (count < 0) {
    timeline_.seek(timeline_.frame() + count);
  }
  for (int i = 0; i < count; i++) {
    timeline_.advance(input);
  }
  revision_++;
}

void Session::reset() {
  timeline_.rewrite(timeline_.start_values(), {}, 0);
  revision_++;
}

void Session::set_playing(bool playing) {
  if (playing && !playing_) {
    // Pressing play on the last frame starts again without the rest.
    frames_rested_ = spec().rest_frames;
  }
  playing_ = playing;
  pause_frame_.reset();
  keys_since_step_ = 0;
  revision_++;
}

void Session::notice_controllers() {
  if (spec().pad_use != PadUse::game) {
    revision_++;
  }
}

void Session::pass_time(const InputFrame& input) {
  if (!playing_) {
    return;
  }
  const int frames_to_pause = pause_frame_.value_or(longest_run + 1) - timeline_.frame();
  if (frames_to_pause <= 0) {
    set_playing(false);
    return;
  }
  if (timeline_.is_at_end()) {
    if (frames_rested_++ >= spec().rest_frames && timeline_.frame() > 0) {
      reset();
    }
    return;
  }
  frames_rested_ = 0;

  // In slow motion a tap may fall between two steps.
  keys_since_step_ |= input.keys;
  frames_owed_ += rate_.number.to_double() * spec().pace;
  const int due = static_cast<int>(frames_owed_);
  if (due > 0) {
    frames_owed_ -= due;
    InputFrame seen = input;
    seen.keys = std::exchange(keys_since_step_, 0);
    step(std::min(due, frames_to_pause), seen);
    revisions_by_playing_++;
  }
}

std::string Session::rate_text() const {
  const Fraction rate = rate_.number;
  return write_value(rate_parameter, {rate, rate.numerator == 1 && !rate.is_whole()});
}

const Screen& Session::screen() {
  if (drawn_revision_ != revision_) {
    timeline_.lab().draw(screen_);
    drawn_revision_ = revision_;
  }
  return screen_;
}

Range Session::frames() const {
  return {0, static_cast<double>(timeline_.lab().last_frame())};
}

Refusal Session::read_whole(std::string_view name, Range range, std::string_view typed,
                            int& whole) {
  const Parameter parameter{.name = name, .kind = ParameterKind::whole, .range = range};
  Value value;
  Refusal refusal = read_value(parameter, typed, value);
  whole = static_cast<int>(value.number.numerator);
  return refusal;
}

} // namespace subpixel
