// What the workbench tells the lab and the editor, as JSON.
#include <algorithm>

#include "script/advice/warnings.hpp"
#include "script/lexer/characters.hpp"
#include "workbench/variables.hpp"
#include "workbench/workbench.hpp"

namespace subpixel::workbench {
namespace {

using script::Fault;
using script::Machine;

constexpr std::string_view source_file = "main.c";

script::Place place_of_function(const script::Program* program, std::string_view name) {
  if (program != nullptr) {
    for (const script::Function& function : program->checked->functions) {
      if (function.name == name && !function.place.is_hidden()) {
        return function.place;
      }
    }
  }
  return {1, 1};
}

const char* state_of(const Playback& playback) {
  if (playback.held_line() != 0) {
    return "held";
  }
  constexpr std::array names{"running", "resting", "finished", "failed"};
  const Machine::State state = playback.machine().state();
  constexpr int frames_before_saying = 20;
  return state == Machine::State::running && playback.busy_frames() >= frames_before_saying
             ? "busy"
             : names[static_cast<size_t>(state)];
}

void write_fault(JsonWriter& json, const std::optional<Fault>& fault, Language language) {
  if (!fault) {
    json.null();
    return;
  }
  json.begin_object().key("line").number(fault->place.line);
  json.key("column").number(fault->place.column).key("length").number(fault->place.length);
  json.key("message").string(script::valid_utf8(fault->words(language))).end_object();
}

void write_verdict(JsonWriter& json, const Verdict& verdict, Language language) {
  json.begin_object().key("passed").boolean(verdict.is_passed);
  json.key("message").string(Fault{{}, verdict.message, verdict.details}.words(language));
  json.key("call").string(verdict.call).key("symptom").string(verdict.symptom).end_object();
}

} // namespace

std::optional<Fault> Workbench::fault() const {
  std::optional<Fault> found = compiled_.fault;
  if (exercise_ == nullptr && playback_) {
    found = playback_->machine().fault();
  } else if (judged_fault_) {
    found = judged_fault_;
  } else if (trial_ && verdict_ && verdict_->is_passed) {
    found = trial_->fault();
  }
  if (found && found->place.is_hidden()) {
    found->place = place_of_function(compiled_.program.get(),
                                     exercise_ != nullptr ? exercise_->function : "main");
  }
  return found;
}

std::vector<Fault> Workbench::warnings() const {
  std::vector<Fault> all = compiled_.warnings;
  if (playback_) {
    std::ranges::copy(playback_->machine().warnings(), std::back_inserter(all));
  }
  return script::in_source_order(std::move(all));
}

void Workbench::write_readouts(JsonWriter& json, Language language) const {
  write_results(json, language);
  json.key("warnings").begin_array();
  for (const Fault& warning : warnings()) {
    json.begin_object().key("file").string(source_file);
    json.key("line").number(warning.place.line).key("column").number(warning.place.column);
    json.key("message").string(script::valid_utf8(warning.words(language))).end_object();
  }
  json.end_array();
}

void Workbench::write_results(JsonWriter& json, Language language) const {
  const std::string_view output = playback_ ? playback_->machine().output().text() : "";
  json.key("output").string(script::valid_utf8(output));
  json.key("done").boolean(playback_ && playback_->machine().state() == Machine::State::finished);
  write_fault(json.key("error"), fault(), language);
  const std::optional<uint64_t> cycles = playback_ ? playback_->cycles() : std::nullopt;
  json.key("cycles").number_if(cycles.has_value(), static_cast<double>(cycles.value_or(0)));
}

std::string Workbench::report(Language language) {
  judge();
  // No lab drives an exercise's one case.
  if (exercise_ != nullptr && playback_ && playback_->is_behind()) {
    playback_->catch_up();
  }
  JsonWriter json;
  write_results(json.begin_object(), language);
  json.key("warnings").begin_array();
  for (const Fault& warning : warnings()) {
    write_fault(json, warning, language);
  }
  json.end_array();
  json.key("state").string(playback_ ? state_of(*playback_) : "refused");
  if (playback_) {
    const int held = playback_->held_line();
    json.key("line").number(held != 0 ? held : playback_->machine().place().line);
    json.key("hasDroppedLines").boolean(playback_->machine().output().has_dropped_lines());
    json.key("cyclesAFrame").number(script::Hardware::cycles_a_frame);
    write_variables(json.key("calls"), playback_->machine());
  }
  if (verdict_) {
    write_verdict(json.key("verdict"), *verdict_, language);
  }
  return json.end_object().text();
}

} // namespace subpixel::workbench
