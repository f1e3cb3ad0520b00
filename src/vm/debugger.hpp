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
  void set_breakpoints(const std::vector<int>& lines, const Program& program);

  // As Machine::run, but it may stop before a line and hold there.
  int run(Machine& machine, int fuel);
  // Lets go of the machine, until the step is done or it meets a breakpoint.
  void resume(Step step);
  // For a machine that has been put somewhere else.
  void forget_position();

  // 0 unless it is holding.
  [[nodiscard]] int held_line() const {
    return is_holding_ ? last_.line : 0;
  }

private:
  struct Position {
    int line = 0;
    size_t depth = 0;
    int instruction = 0;
  };

  [[nodiscard]] bool stops_at(Position now) const;

  std::set<int> breakpoints_;
  Step step_ = Step::none;
  Position step_start_;
  // The latest statement that was reached.
  Position last_;
  bool is_holding_ = false;
  bool has_just_resumed_ = false;
};

} // namespace subpixel::vm
