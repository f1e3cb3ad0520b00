// A function for a student to write, with the cases that it is judged on. The site builder writes
// the definition, and web/node/site/exercises/definition.ts describes its format.
#pragma once

#include "cc/compile.hpp"

namespace subpixel::judge {

// What the reference answer has left in one place.
struct WantedValue {
  std::string path;
  std::string value;
  // Just as right, if it is not empty.
  std::string other;
};

struct Case {
  enum class Kind : uint8_t { chosen, is_private, random };

  Kind kind = Kind::chosen;
  // As in a link: makes the lab show this case.
  std::string lab_state;
  std::vector<WantedValue> values;
  // The variables that the call must leave as they were.
  std::vector<std::string> kept;
  // These are compared only if they are there. judge/pixels.hpp has the form of the pixels.
  std::optional<std::string> output;
  std::optional<std::string> pixels;
  // Pairs of places, of which the second may be drawn in place of the first.
  std::string either_pixels;
};

struct Exercise {
  cc::Harness harness;
  // The name that a case is shown with: the function's own, or the driver's.
  std::string called;
  std::vector<Case> cases;
  // "disc" or "sphere" for a sampler, which has no cases.
  std::string spread;
  // "floating-point", "division", "multiplication", "loops", or a function of the library.
  std::vector<std::string> forbidden;
  // Of one case. 0 is no limit.
  uint64_t most_cycles = 0;
  // The instructions that a call may run, on average.
  int allowance = 0;
  std::optional<double> within;
  // "decimal", "binary" or "hex". If it is empty, a fix is also shown as what it stands for.
  std::string numbers;
  // The paths of the values that are colours.
  std::vector<std::string> colors;
  // Each case has a machine of its own, since it may change globals or the screen.
  bool starts_afresh = false;
};

[[nodiscard]] Exercise read_exercise(std::string_view definition);

} // namespace subpixel::judge
