// Runs a machine up to a breakpoint, or to the next line.
#pragma once

#include <set>

#include "bridge/shapes.hpp"
#include "vm/machine.hpp"

namespace subpixel::vm {

class Debugger {
public:
  using Step = bridge::Step;

  // One on a line with no code moves down to the next that has some.
  void set_breakpoints(const std::vector<SourceLocation>& lines, const Program& program);

  // As Machine::run, but it may stop before a line and hold there.
  int run(Machine& machine, int fuel);
  // Lets go of the machine, until the step is done or it meets a breakpoint.
  void resume(Step step);
  // For a machine that has been put somewhere else.
  void forget_position();

  [[nodiscard]] bool may_stop() const {
    return !breakpoints_.empty() || step_ != Step::none;
  }
  [[nodiscard]] bool is_holding() const {
    return is_holding_;
  }
  // While it is holding.
  [[nodiscard]] SourceLocation location() const {
    return {.line = last_.line.number, .file = last_.line.file};
  }

private:
  struct Line {
    int file = 0;
    int number = 0;

    auto operator<=>(const Line&) const = default;
  };

  struct Position {
    Line line;
    size_t depth = 0;
    int instruction = 0;
    bool is_in_interrupt = false;
  };

  [[nodiscard]] bool stops_at(Position now) const;

  std::set<Line> breakpoints_;
  Step step_ = Step::none;
  Position step_start_;
  // The latest statement that was reached.
  Position last_;
  bool is_holding_ = false;
  bool has_just_resumed_ = false;
};

} // namespace subpixel::vm
