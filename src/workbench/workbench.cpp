#include "workbench/workbench.hpp"

#include <algorithm>
#include <cmath>

#include "cc/lexer/characters.hpp"
#include "judge/messages.hpp"
#include "workbench/cycle_costs.hpp"

namespace subpixel::workbench {
namespace {

std::string screen_of(const vm::Playback& playback) {
  const std::optional<hardware::Picture> picture = playback.picture();
  return picture ? bytes_of(picture->data(), picture->size())
                 : std::string{static_cast<char>(Blank::display_off)};
}

} // namespace

std::string Workbench::answer(CodeRequest request, std::string_view bytes) {
  if (request == CodeRequest::load) {
    load(bytes);
    return "";
  }
  if (request == CodeRequest::readouts) {
    JsonWriter json;
    write_readouts(json);
    return json.text();
  }
  if (request == CodeRequest::call) {
    const judge::Numbers results = call(values_in<double>(bytes));
    return bytes_of(results.data(), results.size());
  }
  if (!playback_) {
    return request == CodeRequest::screen ? std::string{static_cast<char>(Blank::does_not_compile)}
                                          : "";
  }
  switch (request) {
  case CodeRequest::add_frame:
    playback_->add_frame(values_in<uint16_t>(bytes).front());
    return "";
  case CodeRequest::is_behind:
    return playback_->is_behind() ? "1" : "";
  case CodeRequest::catch_up: {
    playback_->catch_up();
    const int32_t frame = playback_->frame();
    return bytes_of(&frame, playback_->is_held() ? 1 : 0);
  }
  default:
    return screen_of(*playback_);
  }
}

bool Workbench::Job::operator==(const Job& other) const {
  const auto is_same_file = [](const auto& one, const auto& another) {
    return one.first == another.first &&
           (one.second == another.second || *one.second == *another.second);
  };
  return exercise == other.exercise && settings == other.settings &&
         std::ranges::equal(project, other.project, is_same_file);
}

void Workbench::put_file(std::string_view path, std::string_view bytes) {
  files_[std::string(path)] = std::make_shared<const std::string>(bytes);
}

void Workbench::remove_file(std::string_view path) {
  files_.erase(std::string(path));
}

void Workbench::name_project(std::string_view name) {
  project_name_ = name;
  named_project_ = files_;
}

// The same job again keeps all that it can: the lab starts it afresh for every step back.
void Workbench::load(std::string_view request) {
  const std::string_view text = request.substr(sizeof(RunSettings));
  const size_t end = text.find('\n');
  const std::string_view source = text.substr(end + 1);
  Job job{.exercise = std::string(text.substr(0, end)),
          .project = source == project_name_ ? named_project_ : cc::project_of(source),
          .settings = values_in<RunSettings>(request.substr(0, sizeof(RunSettings))).front()};
  if (job != job_) {
    exercise_ = judge::exercise_named(job.exercise);
    compiled_ = job == tried_job_ ? tried_ : compile(job);
    job_ = std::move(job);
    playback_.reset();
    verdict_.reset();
    judged_fault_.reset();
    if (compiled_.program && exercise_ == nullptr) {
      start_playback({});
    }
  }
  runner_.reset();
  latest_call_.clear();
  if (playback_ && exercise_ == nullptr) {
    playback_->go_to_start();
  }
}

cc::Compiled Workbench::compile(const Job& job) const {
  return cc::compile(job.project,
                     {.cycle_costs = cycle_costs_in(job.settings.placement),
                      .iwram_costs = cycle_costs_in(Placement::iwram),
                      .harness = exercise_ != nullptr ? exercise_->harness() : cc::Harness{},
                      .is_multiboot = job.settings.is_multiboot});
}

// The editor asks just before it loads the same files, so the result is kept for that.
bool Workbench::files_compile() {
  Job job = job_.value_or(Job{});
  job.project = files_;
  tried_ = compile(job);
  tried_job_ = std::move(job);
  return !tried_.error;
}

void Workbench::start_playback(judge::Numbers inputs) {
  playback_.emplace(compiled_.program,
                    vm::Playback::Options{std::move(inputs), job_ && job_->settings.goes_on});
  playback_->keep_sound(keeps_sound_);
  pass_breakpoints();
}

// Put off until it is asked for, since a lab can use the function without it.
void Workbench::judge() {
  if (exercise_ != nullptr && compiled_.program && !verdict_) {
    judge::FunctionRunner runner = exercise_->runner_for(compiled_.program);
    judge::Verdict verdict = exercise_->judge(runner);
    judged_fault_ = verdict.message == &judge::message::stops ? runner.fault() : std::nullopt;
    apply_rule(verdict);
    start_playback(verdict.arguments);
    verdict_ = std::move(verdict);
  }
}

void Workbench::apply_rule(judge::Verdict& verdict) {
  const std::optional<cc::SourceLocation> location =
      exercise_->rule == judge::Rule::integers_alone ? judge::floating_point_in(*compiled_.program)
                                                     : std::nullopt;
  if (location) {
    verdict.is_passed = false;
    verdict.message = &judge::message::needs_integers;
    verdict.details = {std::to_string(location->line)};
    verdict.call = "";
    verdict.symptom = "floating point";
    judged_fault_ = cc::Diagnostic{*location, &judge::message::floating_point};
  }
}

judge::Numbers Workbench::call(const judge::Numbers& arguments) {
  if (!compiled_.program || exercise_ == nullptr) {
    return {};
  }
  if (!runner_) {
    runner_ = exercise_->runner_for(compiled_.program);
  }
  latest_call_ = arguments;
  judge::Numbers results = runner_->call(arguments).value_or(judge::Numbers{});
  if (!std::ranges::all_of(results, [](double value) { return std::isfinite(value); })) {
    results.clear();
  }
  return results;
}

void Workbench::set_breakpoints(std::string_view file, std::vector<int> lines) {
  breakpoints_[std::string(file)] = std::move(lines);
  pass_breakpoints();
}

std::vector<cc::SourceLocation> Workbench::breakpoint_locations() const {
  std::vector<cc::SourceLocation> locations;
  for (int file = 0; file < std::ssize(compiled_.files); file++) {
    const auto found = breakpoints_.find(compiled_.files[static_cast<size_t>(file)]);
    if (found == breakpoints_.end()) {
      continue;
    }
    for (const int line : found->second) {
      locations.push_back({.line = line, .file = file});
    }
  }
  return locations;
}

void Workbench::pass_breakpoints() {
  if (playback_) {
    playback_->debugger().set_breakpoints(breakpoint_locations(), *compiled_.program);
  }
}

std::string Workbench::path_of(cc::SourceLocation location) const {
  const auto file = static_cast<size_t>(location.file);
  return file < compiled_.files.size() ? compiled_.files[file] : "main.c";
}

bridge::List<bridge::CodeDefinition> Workbench::definitions() const {
  bridge::List<bridge::CodeDefinition> list;
  for (const cc::Definition& definition : compiled_.definitions) {
    const cc::SourceLocation location = definition.location;
    list.add(bridge::CodeDefinition{.name = cc::valid_utf8(definition.name),
                                    .kind = static_cast<bridge::DefinitionKind>(definition.kind),
                                    .detail = cc::valid_utf8(definition.detail),
                                    .file = location.is_hidden() ? "" : path_of(location),
                                    .line = location.line,
                                    .column = location.column,
                                    .last_line = definition.last_line,
                                    .is_private = definition.is_private});
  }
  return list;
}

void Workbench::keep_sound(bool is_on) {
  keeps_sound_ = is_on;
  if (playback_) {
    playback_->keep_sound(is_on);
  }
}

std::vector<int16_t> Workbench::take_sound() {
  return playback_ ? playback_->take_sound() : std::vector<int16_t>{};
}

void Workbench::resume(vm::Debugger::Step step) {
  if (playback_) {
    playback_->debugger().resume(step);
  }
}

void Workbench::restart(vm::Debugger::Step step) {
  // With no failing case to look into, the one to step through is the one in the lab.
  if (verdict_ && verdict_->is_passed && !verdict_->call_wording.pattern.empty() &&
      !latest_call_.empty()) {
    verdict_->call = verdict_->call_wording.of(latest_call_);
    start_playback(latest_call_);
  }
  if (playback_) {
    playback_->restart();
  }
  resume(step);
}

} // namespace subpixel::workbench
