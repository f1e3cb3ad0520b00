#include "workbench/workbench.hpp"

#include <algorithm>
#include <cmath>

#include "judge/messages.hpp"
#include "workbench/cycle_costs.hpp"

namespace subpixel::workbench {
namespace {

std::string screen_of(const vm::Machine& machine) {
  using Display = vm::Hardware::Display;
  const Display display = machine.hardware().display();
  if (display == Display::untouched) {
    return {static_cast<char>(Blank::display_off)};
  }
  std::vector<Bgr555> pixels(Screen::pixel_count, display == Display::white ? ink::white : 0);
  const std::span<const uint8_t> vram = machine.memory().screen();
  for (size_t i = 0; i < pixels.size() && display == Display::frame_buffer; i++) {
    pixels[i] = static_cast<Bgr555>((vram[2 * i] | vram[2 * i + 1] << 8) & 0x7FFF);
  }
  return bytes_of(pixels.data(), pixels.size());
}

} // namespace

std::string Workbench::answer(CodeRequest request, std::string_view bytes) {
  if (request == CodeRequest::load) {
    const size_t end = bytes.find('\n', 1);
    load({std::string(bytes.substr(1, end - 1)), std::string(bytes.substr(end + 1)),
          static_cast<Placement>(bytes[0])});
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
    return bytes_of(&frame, playback_->held_line() != 0 ? 1 : 0);
  }
  default:
    return screen_of(playback_->machine());
  }
}

// The same job again keeps all that it can: the lab starts it afresh for every step back.
void Workbench::load(Job job) {
  if (job != job_) {
    exercise_ = judge::exercise_named(job.exercise);
    compiled_ = job == tried_job_ ? tried_ : compile(job.source, job.placement);
    job_ = std::move(job);
    playback_.reset();
    verdict_.reset();
    judged_fault_.reset();
    if (compiled_.program && exercise_ == nullptr) {
      start_playback({});
    }
  }
  runner_.reset();
  if (playback_ && exercise_ == nullptr) {
    playback_->go_to_start();
  }
}

cc::Compiled Workbench::compile(std::string_view source, Placement placement) const {
  return cc::compile(cc::project_of(source),
                     {.cycle_costs = cycle_costs_in(placement),
                      .harness = exercise_ != nullptr ? exercise_->harness() : cc::Harness{}});
}

// The editor asks just before it loads the same source, so the result is kept for that.
bool Workbench::compiles(std::string_view source) {
  Job job = job_.value_or(Job{});
  job.source = source;
  tried_ = compile(source, job.placement);
  tried_job_ = std::move(job);
  return !tried_.error;
}

void Workbench::start_playback(judge::Numbers inputs) {
  playback_.emplace(compiled_.program, std::move(inputs));
  set_breakpoints(breakpoints_);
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
  judge::Numbers results = runner_->call(arguments).value_or(judge::Numbers{});
  if (!std::ranges::all_of(results, [](double value) { return std::isfinite(value); })) {
    results.clear();
  }
  return results;
}

void Workbench::set_breakpoints(std::vector<int> lines) {
  breakpoints_ = std::move(lines);
  if (playback_) {
    playback_->debugger().set_breakpoints(breakpoints_, *compiled_.program);
  }
}

void Workbench::resume(vm::Debugger::Step step) {
  if (playback_) {
    playback_->debugger().resume(step);
  }
}

void Workbench::restart(vm::Debugger::Step step) {
  if (playback_) {
    playback_->restart();
  }
  resume(step);
}

} // namespace subpixel::workbench
