// What a judge says of a student's function.
#pragma once

#include "judge/function_runner.hpp"

namespace subpixel::judge {

struct Verdict {
  bool is_passed = false;
  const Text* message = nullptr;
  cc::MessageArguments details;
  // The simplest case that fails, or else a typical one. The debugger steps through it.
  Numbers inputs;
  // Empty where a rule is broken, and no case is to blame.
  std::string call;
  // As in a link: makes the lab show the case that fails. Empty if none does, or it cannot.
  std::string lab_state;
  // The same for code that is wrong in the same way, so that a lesson can explain known slips.
  std::string symptom;
  // The case that fails is one that students never see.
  bool is_private = false;
  // It is right in so many cases, and passes only if `weigh` finds each within the budget.
  int cases_to_weigh = 0;
  // Where the pixels are wrong: both pictures, as runs_of writes them.
  std::string drawn_pixels;
  std::string wanted_pixels;
  // To be marked in the code.
  std::optional<cc::Diagnostic> fault;
};

} // namespace subpixel::judge
