// One piece of a student's code: compiled, run, judged and debugged. It answers the engine
// (engine/code_runner.hpp) and the editor (web/code).
#pragma once

#include "engine/code_runner.hpp"
#include "engine/json.hpp"
#include "workbench/exercises/exercise.hpp"
#include "workbench/playback.hpp"

namespace subpixel::workbench {

class Workbench {
public:
  [[nodiscard]] std::string answer(CodeRequest request, std::string_view bytes);

  // In place of the code that is loaded, which stays.
  [[nodiscard]] bool compiles(std::string_view source);

  void set_breakpoints(std::vector<int> lines);
  void resume(Debugger::Step step);
  // From the top, holding at the first line if there is a step to take.
  void restart(Debugger::Step step);

  // CodeReport in web/engine/workbench.ts.
  [[nodiscard]] std::string report(Language language);

private:
  struct Job {
    std::string exercise;
    std::string source;
    Placement placement = Placement::rom;

    bool operator==(const Job&) const = default;
  };

  void load(Job job);
  [[nodiscard]] script::Compiled compile(std::string_view source, Placement placement) const;
  void start_playback(Numbers inputs);
  void judge();
  void apply_rule(Verdict& verdict);
  [[nodiscard]] Numbers call(const Numbers& arguments);

  // reports.cpp
  [[nodiscard]] std::optional<script::Fault> fault() const;
  [[nodiscard]] std::vector<script::Fault> warnings() const;
  void write_results(JsonWriter& json, Language language) const;
  void write_readouts(JsonWriter& json, Language language) const;

  std::optional<Job> job_;
  const Exercise* exercise_ = nullptr;
  script::Compiled compiled_;
  std::optional<Job> tried_job_;
  script::Compiled tried_;
  std::vector<int> breakpoints_;
  // The program, or one case of the exercise.
  std::optional<Playback> playback_;
  // The lab's own calls of the exercise's function.
  std::optional<Trial> trial_;
  std::optional<Verdict> verdict_;
  std::optional<script::Fault> judged_fault_;
};

} // namespace subpixel::workbench
