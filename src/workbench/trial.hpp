// Calls a student's function again and again, within a budget.
#pragma once

#include "script/machine/machine.hpp"

namespace subpixel::workbench {

using Numbers = std::vector<double>;

class Trial {
public:
  explicit Trial(std::shared_ptr<const script::Program> program)
      : program_(std::move(program)), machine_(*program_) {}

  // Empty once it has failed.
  [[nodiscard]] std::optional<Numbers> call(const Numbers& arguments);

  [[nodiscard]] const std::optional<script::Fault>& fault() const {
    return machine_.fault();
  }

private:
  // Each call earns some fuel, and may save it up for a costlier one.
  static constexpr int fuel_a_call = 6'000;
  static constexpr int most_saved = 2'000'000;

  std::shared_ptr<const script::Program> program_;
  script::Machine machine_;
  int fuel_ = most_saved;
};

} // namespace subpixel::workbench
