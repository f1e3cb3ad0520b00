// One piece of a student's code: compiled, run, judged and debugged. It answers the engine
// (engine/code_runner.hpp) and the editor (web/app/editor).
#pragma once

#include "base/json.hpp"
#include "engine/code_runner.hpp"
#include "judge/observation.hpp"
#include "judge/verdict.hpp"
#include "vm/playback.hpp"

namespace subpixel::workbench {

[[nodiscard]] bridge::List<bridge::NamedValue> values_of(const vm::Reading& reading);

class Workbench {
public:
  [[nodiscard]] std::string answer(CodeRequest request, std::string_view bytes);

  // The page changes a project a file at a time, and then names it. The engine loads it by giving
  // that name as the source.
  void put_file(std::string_view path, std::string_view bytes);
  void remove_file(std::string_view path);
  void name_project(std::string_view name);

  // Until an exercise has been defined, code for it does not run.
  void define_exercise(std::string_view name, judge::Exercise exercise);
  // What the code that is loaded does in each case, up to the first in which it stops.
  [[nodiscard]] bridge::List<bridge::ObservedCase> observe_cases() const;
  // Right code has no verdict until its cycles have been counted, if the exercise has a budget.
  [[nodiscard]] std::optional<bridge::Weighing> cases_to_weigh();
  void weigh_cases(const std::vector<double>& cycles);

  // The files as they are now, in place of the code that is loaded, which stays.
  [[nodiscard]] bool files_compile();
  [[nodiscard]] bridge::List<bridge::CodeDefinition> definitions() const;

  void set_breakpoints(std::string_view file, std::vector<int> lines);
  void resume(vm::Debugger::Step step);
  // From the top, holding at the first line if there is a step to take.
  void restart(vm::Debugger::Step step);

  [[nodiscard]] bridge::CodeReport report();
  // By its place in the report.
  [[nodiscard]] std::string whole_variable(size_t call, size_t variable) const;
  // Empty if the program has no such variable.
  [[nodiscard]] bridge::List<bridge::NamedValue> variable(std::string_view name) const;
  // Null if the code does not compile.
  [[nodiscard]] const vm::Machine* machine() const {
    return playback_ ? &playback_->machine() : nullptr;
  }
  void keep_sound(bool is_on);
  [[nodiscard]] std::vector<int16_t> take_sound();

private:
  struct Job {
    std::string exercise;
    cc::Project project;
    RunSettings settings;

    bool operator==(const Job& other) const;
  };

  void load(std::string_view request);
  void unload();
  [[nodiscard]] std::string screen() const;
  [[nodiscard]] cc::Compiled compile(const Job& job) const;
  void start_playback(vm::Machine machine);
  [[nodiscard]] std::vector<cc::SourceLocation> breakpoint_locations() const;
  void pass_breakpoints();
  [[nodiscard]] std::string path_of(cc::SourceLocation location) const;

  // exercises.cpp
  void judge();
  void take_latest_call();
  [[nodiscard]] judge::Numbers call(const judge::Numbers& arguments);

  // reports.cpp
  [[nodiscard]] std::optional<cc::Diagnostic> fault() const;
  [[nodiscard]] std::vector<cc::Diagnostic> warnings() const;
  [[nodiscard]] bridge::CodeError error_of(const cc::Diagnostic& diagnostic) const;
  [[nodiscard]] bridge::CodeReport results() const;
  void write_readouts(JsonWriter& json) const;

  std::map<std::string, judge::Exercise> exercises_;
  cc::Project files_;
  // The files as they were when they were last named.
  cc::Project named_project_;
  std::optional<std::string> project_name_;
  std::optional<Job> job_;
  const judge::Exercise* exercise_ = nullptr;
  cc::Compiled compiled_;
  std::optional<Job> tried_job_;
  cc::Compiled tried_;
  // By path.
  std::map<std::string, std::vector<int>> breakpoints_;
  bool keeps_sound_ = false;
  // The program, or one case of the exercise.
  std::optional<vm::Playback> playback_;
  // The lab's own calls of the exercise's function.
  std::optional<judge::FunctionRunner> runner_;
  judge::Numbers latest_call_;
  std::optional<judge::Verdict> verdict_;
  // Of the verdict's case.
  std::optional<double> exact_cycles_;
};

} // namespace subpixel::workbench
