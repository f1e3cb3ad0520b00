// One piece of a student's code: compiled, run, judged and debugged. It answers the engine
// (engine/code_runner.hpp) and the editor (web/app/editor).
#pragma once

#include "base/json.hpp"
#include "engine/code_runner.hpp"
#include "judge/exercise.hpp"
#include "vm/playback.hpp"

namespace subpixel::workbench {

class Workbench {
public:
  [[nodiscard]] std::string answer(CodeRequest request, std::string_view bytes);

  // In place of the code that is loaded, which stays.
  [[nodiscard]] bool compiles(std::string_view source);

  void set_breakpoints(std::vector<int> lines);
  void resume(vm::Debugger::Step step);
  // From the top, holding at the first line if there is a step to take.
  void restart(vm::Debugger::Step step);

  [[nodiscard]] bridge::CodeReport report();

private:
  struct Job {
    std::string exercise;
    std::string source;
    Placement placement = Placement::rom;

    bool operator==(const Job&) const = default;
  };

  void load(Job job);
  [[nodiscard]] cc::Compiled compile(std::string_view source, Placement placement) const;
  void start_playback(judge::Numbers inputs);
  void judge();
  void apply_rule(judge::Verdict& verdict);
  [[nodiscard]] judge::Numbers call(const judge::Numbers& arguments);

  // reports.cpp
  [[nodiscard]] std::optional<cc::Diagnostic> fault() const;
  [[nodiscard]] std::vector<cc::Diagnostic> warnings() const;
  [[nodiscard]] bridge::CodeReport results() const;
  void write_readouts(JsonWriter& json) const;

  std::optional<Job> job_;
  const judge::Exercise* exercise_ = nullptr;
  cc::Compiled compiled_;
  std::optional<Job> tried_job_;
  cc::Compiled tried_;
  std::vector<int> breakpoints_;
  // The program, or one case of the exercise.
  std::optional<vm::Playback> playback_;
  // The lab's own calls of the exercise's function.
  std::optional<judge::FunctionRunner> runner_;
  std::optional<judge::Verdict> verdict_;
  std::optional<cc::Diagnostic> judged_fault_;
};

} // namespace subpixel::workbench
