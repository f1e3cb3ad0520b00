// The workbench's part in an exercise: its verdict, the lab's calls, and what the builder asks.
#include <algorithm>
#include <cmath>

#include "cc/lexer/characters.hpp"
#include "judge/judge.hpp"
#include "judge/spelling.hpp"
#include "workbench/workbench.hpp"

namespace subpixel::workbench {
namespace {

bridge::List<bridge::ObservedVariable> listed(const judge::Variables& variables) {
  bridge::List<bridge::ObservedVariable> list;
  for (const auto* readings : {&variables.globals, &variables.arguments}) {
    for (const vm::Reading& reading : *readings) {
      list.add(bridge::ObservedVariable{reading.name, readings == &variables.globals,
                                        values_of(reading)});
    }
  }
  return list;
}

} // namespace

bridge::List<bridge::NamedValue> values_of(const vm::Reading& reading) {
  bridge::List<bridge::NamedValue> values;
  for (const vm::Leaf& leaf : reading.leaves) {
    values.add(bridge::NamedValue{cc::valid_utf8(leaf.path), cc::valid_utf8(leaf.value)});
  }
  return values;
}

void Workbench::define_exercise(std::string_view name, judge::Exercise exercise) {
  // The next load starts from nothing, even if it is of the same code.
  if (job_ && job_->exercise == name) {
    unload();
  }
  tried_job_.reset();
  exercises_[std::string(name)] = std::move(exercise);
}

// Put off until it is asked for, since a lab can use the function without it.
void Workbench::judge() {
  if (exercise_ != nullptr && compiled_.program && !verdict_) {
    verdict_ = judge::judge(*exercise_, compiled_.program);
    start_playback(judge::machine_before(*exercise_, compiled_.program, verdict_->inputs));
  }
  // No lab drives the case that the debugger has.
  if (exercise_ != nullptr && playback_ && playback_->is_behind()) {
    playback_->catch_up();
  }
}

std::optional<bridge::Weighing> Workbench::cases_to_weigh() {
  judge();
  if (!verdict_ || verdict_->cases_to_weigh == 0) {
    return std::nullopt;
  }
  const cc::Harness& harness = exercise_->harness;
  return bridge::Weighing{.library = harness.library,
                          .declarations = harness.declarations,
                          .caller = harness.caller,
                          .function = harness.function,
                          .cases = verdict_->cases_to_weigh,
                          .limit = static_cast<double>(exercise_->most_cycles),
                          .starts_afresh = exercise_->starts_afresh};
}

void Workbench::weigh_cases(const std::vector<double>& cycles) {
  if (!verdict_ || verdict_->cases_to_weigh == 0) {
    return;
  }
  verdict_ = judge::weigh(*exercise_, compiled_.program, std::move(*verdict_), cycles);
  if (!cycles.empty()) {
    exact_cycles_ = verdict_->is_passed ? cycles.front() : cycles.back();
  }
  start_playback(judge::machine_before(*exercise_, compiled_.program, verdict_->inputs));
}

judge::Numbers Workbench::call(const judge::Numbers& arguments) {
  if (!compiled_.program || exercise_ == nullptr) {
    return {};
  }
  if (!runner_) {
    runner_.emplace(compiled_.program, exercise_->allowance);
  }
  latest_call_ = arguments;
  judge::Numbers results = runner_->call(arguments).value_or(judge::Numbers{});
  if (!std::ranges::all_of(results, [](double value) { return std::isfinite(value); })) {
    results.clear();
  }
  return results;
}

// With no failing case to look into, the one to step through is the one in the lab.
void Workbench::take_latest_call() {
  if (verdict_ && verdict_->is_passed && exercise_->spread.empty() && !latest_call_.empty()) {
    judge::FunctionRunner runner(compiled_.program, exercise_->allowance);
    exact_cycles_.reset();
    verdict_->call = call_text(*exercise_, observe(*exercise_, runner, latest_call_).before);
    start_playback(judge::machine_before(*exercise_, compiled_.program, latest_call_));
  }
}

bridge::List<bridge::ObservedCase> Workbench::observe_cases() const {
  bridge::List<bridge::ObservedCase> list;
  if (exercise_ == nullptr || !compiled_.program) {
    return list;
  }
  judge::FunctionRunner runner(compiled_.program, exercise_->allowance);
  for (size_t index = 0; index < exercise_->cases.size() && !runner.fault(); index++) {
    const int64_t fuel = runner.fuel_used();
    const judge::Observation seen = observe(*exercise_, runner, judge::inputs_of_case(index));
    const std::optional<cc::Diagnostic>& fault = runner.fault();
    list.add(bridge::ObservedCase{.call = call_text(*exercise_, seen.before),
                                  .before = listed(seen.before),
                                  .after = listed(seen.after),
                                  .output = cc::valid_utf8(seen.output),
                                  .pixels = judge::runs_of(seen.pixels),
                                  .uses_hardware = runner.machine().gba() != nullptr,
                                  .instructions = static_cast<int>(runner.fuel_used() - fuel),
                                  .fault = fault ? std::optional(error_of(*fault)) : std::nullopt});
  }
  return list;
}

} // namespace subpixel::workbench
