#include "vm/debugger.hpp"

#include <utility>

namespace subpixel::vm {

void Debugger::set_breakpoints(const std::vector<SourceLocation>& lines, const Program& program) {
  breakpoints_.clear();
  if (lines.empty()) {
    return;
  }
  std::set<Line> with_code;
  for (const DebugInfo& origin : program.debug_info) {
    with_code.insert({origin.location.file, origin.stop_line});
  }
  for (const SourceLocation& line : lines) {
    const auto found = with_code.lower_bound({line.file, line.line});
    if (found != with_code.end() && found->file == line.file) {
      breakpoints_.insert(*found);
    }
  }
}

int Debugger::run(Machine& machine, int fuel) {
  if (!may_stop()) {
    forget_position();
    return machine.run(fuel);
  }
  int used = 0;
  while (used < fuel && machine.state() == Machine::State::running && !machine.has_frame_ended()) {
    const int next = machine.next_instruction();
    const DebugInfo& origin = machine.program().debug_info[static_cast<size_t>(next)];
    const Position now{{origin.location.file, origin.stop_line},
                       machine.frames().size(),
                       next,
                       machine.is_in_interrupt()};
    if (machine.is_at_instruction() && !std::exchange(has_just_resumed_, false) &&
        origin.stop_line != 0) {
      is_holding_ = stops_at(now);
      last_ = now;
    }
    if (is_holding_) {
      break;
    }
    used += machine.run(1);
  }
  if (is_holding_ || machine.state() != Machine::State::running) {
    step_ = Step::none;
  }
  return used;
}

bool Debugger::stops_at(Position now) const {
  const bool goes_along_line =
      now.line == last_.line && now.depth == last_.depth && now.instruction > last_.instruction;
  if (breakpoints_.contains(now.line) && !goes_along_line) {
    return true;
  }
  if (now.is_in_interrupt && !step_start_.is_in_interrupt && step_start_.depth > 0) {
    return false;
  }
  // A step goes past a loop that is all on one line, such as a wait for the scan line.
  const bool has_moved = now.line != step_start_.line || now.depth != step_start_.depth;
  switch (step_) {
  case Step::into:
    return has_moved;
  case Step::over:
    return has_moved && now.depth <= step_start_.depth;
  case Step::out:
    return now.depth < step_start_.depth;
  default:
    return false;
  }
}

void Debugger::resume(Step step) {
  // From anywhere but a stop, any step is to the very next line.
  step_ = is_holding_ || step == Step::none ? step : Step::into;
  step_start_ = is_holding_ ? last_ : Position{};
  has_just_resumed_ = std::exchange(is_holding_, false);
}

void Debugger::forget_position() {
  last_ = {};
  is_holding_ = false;
  has_just_resumed_ = false;
}

} // namespace subpixel::vm
