#include "workbench/workbench.hpp"

#include <algorithm>

#include "cc/lexer/characters.hpp"
#include "workbench/cycle_costs.hpp"

namespace subpixel::workbench {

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
  if (request == CodeRequest::screen) {
    judge();
    return screen();
  }
  // No lab drives an exercise's one case.
  if (!playback_ || !job_ || exercise_ != nullptr || job_->settings.is_on_gba) {
    return "";
  }
  if (request == CodeRequest::add_frame) {
    playback_->add_frame(values_in<uint16_t>(bytes).front());
    return "";
  }
  if (request == CodeRequest::is_behind) {
    return playback_->is_behind() ? "1" : "";
  }
  playback_->catch_up();
  const int32_t frame = playback_->frame();
  return bytes_of(&frame, playback_->is_held() ? 1 : 0);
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
    unload();
    const auto defined = exercises_.find(job.exercise);
    exercise_ = defined != exercises_.end() ? &defined->second : nullptr;
    if (job.exercise.empty() || exercise_ != nullptr) {
      compiled_ = job == tried_job_ ? tried_ : compile(job);
    }
    job_ = std::move(job);
    if (compiled_.program && exercise_ == nullptr) {
      start_playback(vm::Machine(*compiled_.program, job_->settings.goes_on));
    }
  }
  runner_.reset();
  latest_call_.clear();
  if (playback_ && exercise_ == nullptr) {
    playback_->go_to_start();
  }
}

void Workbench::unload() {
  job_.reset();
  playback_.reset();
  runner_.reset();
  verdict_.reset();
  exact_cycles_.reset();
  compiled_ = {};
}

cc::Compiled Workbench::compile(const Job& job) const {
  return cc::compile(job.project,
                     {.cycle_costs = cycle_costs_in(job.settings.placement),
                      .iwram_costs = cycle_costs_in(Placement::iwram),
                      .harness = exercise_ != nullptr ? exercise_->harness : cc::Harness{},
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

void Workbench::start_playback(vm::Machine machine) {
  playback_.emplace(compiled_.program, std::move(machine));
  playback_->keep_sound(keeps_sound_);
  pass_breakpoints();
}

// A function that calls plot has a picture, though it has not turned the display on.
std::string Workbench::screen() const {
  if (!playback_ || !job_) {
    return {static_cast<char>(Blank::does_not_compile)};
  }
  if (job_->settings.is_on_gba) {
    return "";
  }
  std::optional<hardware::Picture> picture = playback_->picture();
  if (exercise_ != nullptr && !picture && !exercise_->cases.empty() && exercise_->cases[0].pixels) {
    picture = judge::picture_of(judge::pixels_drawn(playback_->machine(), playback_->machine()));
  }
  return picture ? bytes_of(picture->data(), picture->size())
                 : std::string{static_cast<char>(Blank::display_off)};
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
  take_latest_call();
  if (playback_) {
    playback_->restart();
  }
  resume(step);
}

} // namespace subpixel::workbench
