// Finds the work that an optimiser takes out of a loop. It is for the estimate of cycles alone, so
// it guesses where a compiler would have to prove.
#pragma once

#include "cc/bytecode/bytecode.hpp"

namespace subpixel::cc {

enum class InLoop : uint8_t {
  every_turn,
  // The same in every turn, and so done once before them.
  invariant,
  // It goes up in even steps with a counter, and so can take that counter's place.
  linear,
  // Part of a loop that only counts. An optimiser would remove it, so it is meant for none.
  delay,
};

struct LoopWork {
  InLoop kind = InLoop::every_turn;
  // The instruction just before its innermost loop.
  int before_loop = -1;
};

// For each of the routine's instructions.
[[nodiscard]] std::vector<LoopWork> loop_work_in(const Program& program,
                                                 const CompiledFunction& routine);

} // namespace subpixel::cc
