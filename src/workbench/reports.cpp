// What the workbench tells the lab and the editor.
#include <algorithm>

#include "cc/diagnostics/warnings.hpp"
#include "cc/lexer/characters.hpp"
#include "judge/messages.hpp"
#include "vm/messages.hpp"
#include "vm/variables.hpp"
#include "workbench/workbench.hpp"

namespace subpixel::workbench {
namespace {

using cc::Diagnostic;
using vm::Machine;

cc::SourceLocation location_of_function(const cc::Program* program, std::string_view name) {
  if (program != nullptr) {
    for (const cc::Function& function : program->checked->functions) {
      if (function.name == name && function.is_defined && !function.location.is_hidden()) {
        return function.location;
      }
    }
  }
  return {1, 1};
}

constexpr int frames_before_saying = 20;

bool has_stopped_waiting(const vm::Playback& playback) {
  constexpr uint64_t most_cycles = uint64_t{frames_before_saying} * hardware::cycles_a_frame;
  return playback.cycles() && playback.unfinished_cycles() >= most_cycles;
}

bridge::CodeState state_of(const vm::Playback& playback) {
  using bridge::CodeState;
  if (playback.is_held()) {
    return CodeState::held;
  }
  switch (playback.machine().state()) {
  case Machine::State::running:
    return playback.busy_frames() >= frames_before_saying ? CodeState::busy : CodeState::running;
  case Machine::State::resting:
    return CodeState::resting;
  case Machine::State::finished:
    return CodeState::finished;
  default:
    return CodeState::failed;
  }
}

bool is_stopped(const vm::Playback& playback) {
  return playback.is_held() || playback.machine().fault();
}

} // namespace

std::string Workbench::whole_variable(size_t call, size_t variable) const {
  return playback_
             ? vm::whole_variable(playback_->machine(), is_stopped(*playback_), call, variable)
             : "";
}

bridge::List<bridge::NamedValue> Workbench::variable(std::string_view name) const {
  const Machine* running = machine();
  const auto value = running != nullptr ? vm::variable_named(*running, name) : std::nullopt;
  if (!value) {
    return {};
  }
  vm::LeafReader reader(*running, vm::LeafReader::Chars::as_numbers);
  return values_of(reader.read(std::string(name), *value));
}

bridge::CodeError Workbench::error_of(const Diagnostic& diagnostic) const {
  const cc::SourceLocation place = diagnostic.location;
  return {path_of(place),
          place.line,
          place.column,
          place.length,
          cc::valid_utf8(diagnostic.text()),
          static_cast<int>(diagnostic.message->key),
          cc::valid_utf8(diagnostic.details[0])};
}

std::optional<Diagnostic> Workbench::fault() const {
  std::optional<Diagnostic> found = compiled_.error;
  if (exercise_ == nullptr && playback_) {
    found = playback_->machine().fault();
  } else if (verdict_ && verdict_->fault) {
    found = verdict_->fault;
  } else if (runner_ && verdict_ && verdict_->is_passed) {
    found = runner_->fault();
  }
  if (found && found->location.is_hidden()) {
    // It is the hidden caller that reads a result.
    if (exercise_ != nullptr && found->message == &vm::message::unset) {
      found->message = &judge::message::never_set;
    }
    found->location = location_of_function(
        compiled_.program.get(), exercise_ != nullptr ? exercise_->harness.function : "main");
  }
  return found;
}

std::vector<Diagnostic> Workbench::warnings() const {
  std::vector<Diagnostic> all = compiled_.warnings;
  if (playback_) {
    std::ranges::copy(playback_->machine().warnings(), std::back_inserter(all));
  }
  return cc::in_source_order(std::move(all));
}

bridge::CodeReport Workbench::results() const {
  const std::optional<Diagnostic> error = fault();
  const std::optional<uint64_t> cycles = playback_ ? playback_->cycles() : std::nullopt;
  return {.output = cc::valid_utf8(playback_ ? playback_->machine().output().text() : ""),
          .error = error ? std::optional(error_of(*error)) : std::nullopt,
          .cycles = cycles ? std::optional(static_cast<double>(*cycles)) : std::nullopt,
          .warnings = {},
          .state = playback_ ? state_of(*playback_) : bridge::CodeState::refused,
          .notes = {}};
}

void Workbench::write_readouts(JsonWriter& json) const {
  const bridge::CodeReport now = results();
  json.key("output").string(now.output);
  json.key("done").boolean(playback_ && playback_->machine().state() == Machine::State::finished);
  write_field(json, "error", now.error);
  bridge::write_field(json, "cycles", now.cycles);
  json.key("warnings").begin_array();
  for (const Diagnostic& warning : warnings()) {
    const bridge::CodeError shown = error_of(warning);
    json.begin_object().key("file").string(shown.file);
    json.key("line").number(shown.line).key("column").number(shown.column);
    json.key("message").string(shown.message).end_object();
  }
  json.end_array();
}

bridge::CodeReport Workbench::report() {
  judge();
  bridge::CodeReport report = results();
  for (const Diagnostic& warning : warnings()) {
    report.warnings.add(error_of(warning));
  }
  for (const Diagnostic& note : compiled_.notes) {
    report.notes.add(cc::valid_utf8(note.text()));
  }
  if (playback_) {
    report.file = path_of(playback_->location());
    report.line = playback_->location().line;
    report.can_go_on = exercise_ == nullptr && playback_->machine().could_go_on();
    report.has_sound = playback_->machine().has_sound();
    report.has_stopped_waiting = has_stopped_waiting(*playback_);
    report.frames_alone =
        static_cast<double>(playback_->machine().cycles_alone()) / hardware::cycles_a_frame;
    report.frames_since_keys = playback_->frames_since_keys();
    report.has_dropped_lines = playback_->machine().output().has_dropped_lines();
    report.cycles_a_frame = hardware::cycles_a_frame;
    report.calls = vm::variables_of(playback_->machine(), is_stopped(*playback_));
  }
  if (exact_cycles_) {
    report.cycles = exact_cycles_;
    report.is_exact = true;
  }
  if (verdict_ && verdict_->cases_to_weigh == 0) {
    report.verdict = {.passed = verdict_->is_passed,
                      .message = Diagnostic{{}, verdict_->message, verdict_->details}.text(),
                      .call = verdict_->call,
                      .lab_state = verdict_->lab_state,
                      .symptom = verdict_->symptom,
                      .is_private = verdict_->is_private,
                      .drawn_pixels = verdict_->drawn_pixels,
                      .wanted_pixels = verdict_->wanted_pixels};
  }
  return report;
}

} // namespace subpixel::workbench
