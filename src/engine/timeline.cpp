#include "engine/timeline.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace subpixel {

Timeline::Timeline(const LabSpec& spec, Values start, const Controllers& controllers)
    : controllers_(&controllers) {
  open(spec, std::move(start));
}

void Timeline::open(const LabSpec& spec, Values start) {
  // The old lab is gone before the new one starts, so that two large ones are never held at once.
  spec_ = &spec;
  code_ = {};
  lab_ = spec.make();
  lab_->attach(*controllers_);
  rewrite(std::move(start), {}, 0);
}

void Timeline::advance(InputFrame live) {
  if (is_at_end()) {
    return;
  }
  live.keys &= spec_->recorded_keys;
  const bool adds_to_the_end = !live.is_neutral() && frame_ >= recording_.end();
  if (spec_->recorded_keys != 0 && (live.is_deliberate() || adds_to_the_end)) {
    recording_.record(frame_, live);
  }
  lab_->step(recording_.at(frame_));
  frame_++;
  furthest_frame_ = std::max(furthest_frame_, frame_);
}

void Timeline::seek(int frame) {
  if (frame < frame_) {
    restart();
  }
  while (frame_ < frame && !is_at_end()) {
    advance({});
  }
}

void Timeline::rewrite(Values start, Recording recording, int frame) {
  start_ = std::move(start);
  recording_ = std::move(recording);
  furthest_frame_ = 0;
  restart();
  seek(frame);
}

void Timeline::use_code(StudentCode code, int frame) {
  code_ = std::move(code);
  code_version_++;
  rewrite(start_, recording_, frame);
}

void Timeline::connect_code(CodeRunner runner) {
  runner_ = std::move(runner);
  use_code(code_, frame_);
}

Values Timeline::values() const {
  Values values = start_;
  // A lab that steers a parameter out of its range has a bug.
  if (values.apply(lab_->steered())) {
    std::abort();
  }
  return values;
}

int Timeline::horizon() const {
  // A long run's bar grows by doubling, so that it does not creep while the lab plays.
  constexpr int longest_shown_whole = 2000;
  if (lab_->last_frame() <= longest_shown_whole) {
    return lab_->last_frame();
  }
  int horizon = 600;
  while (horizon < furthest_frame_) {
    horizon *= 2;
  }
  return std::min(horizon, lab_->last_frame());
}

void Timeline::restart() {
  lab_->setting = {.runner = &runner_};
  if (!code_.exercise.empty()) {
    runner_.load(code_.exercise, code_.source);
    const ExerciseSlot* slot = code_.slot;
    if (slot == nullptr) {
      lab_->setting.exercise = code_.exercise;
    } else if (start_.holds(slot->used_if) && start_.holds(slot->also_if)) {
      lab_->setting.written = {runner_, code_version_};
      lab_->setting.exercise = slot->name;
    }
  }
  lab_->start(start_);
  frame_ = 0;
}

} // namespace subpixel
