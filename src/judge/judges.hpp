#pragma once

#include <array>
#include <functional>

#include "judge/exercise.hpp"
#include "kernels/random.hpp"

namespace subpixel::judge {

// kernel_judges.cpp: the results must be the kernel's.
Verdict judge_position(FunctionRunner& runner);
Verdict judge_round(FunctionRunner& runner);
Verdict judge_multiply(FunctionRunner& runner);
Verdict judge_move(FunctionRunner& runner);
Verdict judge_bounce(FunctionRunner& runner);
Verdict judge_dda(FunctionRunner& runner);
Verdict judge_pressed(FunctionRunner& runner);
Verdict judge_deadzone(FunctionRunner& runner);
Verdict judge_pipeline(FunctionRunner& runner);

// line_judges.cpp: the kernel's pixels in any order, but either way at an exact half.
Verdict judge_octant(FunctionRunner& runner);
Verdict judge_two_octants(FunctionRunner& runner);
Verdict judge_four_octants(FunctionRunner& runner);
Verdict judge_line(FunctionRunner& runner);

// sampler_judges.cpp: any method that spreads its points evenly.
Verdict judge_disc(FunctionRunner& runner);
Verdict judge_sphere(FunctionRunner& runner);

// The same "random" cases every time, so that a verdict never changes by itself.
class SeededRandom {
public:
  // Both ends are included.
  double between(int low, int high) {
    return low +
           static_cast<double>(random_bits(1, draws_++) % static_cast<uint32_t>(high - low + 1));
  }
  double bits() {
    return random_bits(1, draws_++);
  }

private:
  uint32_t draws_ = 0;
};

// The arguments of one call. Those that a function does not take are 0.
using Case = std::array<double, 4>;

// The chosen cases, simplest first, and then random ones, up to the first that fails.
struct TestSuite {
  std::vector<Case> edge_cases;
  // Empty where the chosen cases are all that there are.
  std::function<Case(SeededRandom& random)> random_case;
  Wording call;
  // Empty where the lab cannot be set to a case.
  std::string_view lab_state;
  // If the results are wrong, sets the message, the details after the first, and the symptom.
  std::function<void(const Numbers& arguments, const Numbers& results, Verdict& verdict)> check;
  const Text* when_passed = nullptr;

  [[nodiscard]] Verdict run(FunctionRunner& runner) const;
};

} // namespace subpixel::judge
