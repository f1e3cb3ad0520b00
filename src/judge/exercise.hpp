// A function for a student to write, and how it is judged.
#pragma once

#include "cc/compile.hpp"
#include "judge/function_runner.hpp"
#include "judge/wording.hpp"

namespace subpixel::judge {

struct Verdict {
  bool is_passed = false;
  const Text* message = nullptr;
  cc::MessageArguments details;
  // The first case that fails, or else a typical one. The debugger steps through it.
  Numbers arguments;
  // Empty where a rule is broken, and no case is to blame.
  std::string call;
  // For another case. It has no pattern where a call has no arguments to name.
  Wording call_wording;
  // As in a link: makes the lab show the case that fails. Empty if none does, or it cannot.
  std::string lab_state;
  // The same for code that is wrong in the same way, so that a lesson can explain known slips.
  std::string symptom;
};

enum class Rule : uint8_t {
  none,
  integers_alone,
  // Its lab calls it once for a picture, and not once for each pixel.
  may_be_slow,
};

struct Exercise {
  // As the labs and links name it.
  std::string_view name;
  std::string_view function;
  std::string_view prototype;
  // Hidden C. `body` calls the function with __in(0) and so on, and gives each result to __out.
  std::string_view helpers;
  std::string_view body;
  Verdict (*judge)(FunctionRunner& runner) = nullptr;
  Rule rule = Rule::none;

  [[nodiscard]] cc::Harness harness() const;
  [[nodiscard]] FunctionRunner runner_for(std::shared_ptr<const cc::Program> program) const;
};

// floating_point.cpp: the first place in the student's code that a call could reach.
[[nodiscard]] std::optional<cc::SourceLocation> floating_point_in(const cc::Program& program);

// Null if there is none.
[[nodiscard]] const Exercise* exercise_named(std::string_view name);

} // namespace subpixel::judge
