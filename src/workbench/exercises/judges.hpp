#pragma once

#include <functional>

#include "kernels/random.hpp"
#include "workbench/exercises/exercise.hpp"

namespace subpixel::workbench {

// kernel_judges.cpp: the results must be the kernel's.
Verdict judge_round(Trial& trial);
Verdict judge_multiply(Trial& trial);
Verdict judge_bounce(Trial& trial);
Verdict judge_dda(Trial& trial);
Verdict judge_pressed(Trial& trial);
Verdict judge_deadzone(Trial& trial);
Verdict judge_pipeline(Trial& trial);

// line_judges.cpp: the kernel's pixels in any order, but either way at an exact half.
Verdict judge_octant(Trial& trial);
Verdict judge_line(Trial& trial);

// sampler_judges.cpp: any method that spreads its points evenly.
Verdict judge_disc(Trial& trial);
Verdict judge_sphere(Trial& trial);

// The same "random" cases every time, so that a verdict never changes by itself.
class Dice {
public:
  // Both ends are included.
  double between(int low, int high) {
    return low +
           static_cast<double>(random_bits(1, rolls_++) % static_cast<uint32_t>(high - low + 1));
  }
  double bits() {
    return random_bits(1, rolls_++);
  }

private:
  uint32_t rolls_ = 0;
};

// The chosen cases, simplest first, and then random ones, up to the first that fails.
struct Examination {
  std::vector<Numbers> edge_cases;
  // Empty where the chosen cases are all that there are.
  std::function<Numbers(Dice& dice)> random_case;
  std::function<std::string(const Numbers& arguments)> call_text;
  // Sets the message, and the details after the first, if the results are wrong.
  std::function<void(const Numbers& arguments, const Numbers& results, Verdict& verdict)> check;
  const Text* when_passed = nullptr;

  [[nodiscard]] Verdict run(Trial& trial) const;
};

} // namespace subpixel::workbench
