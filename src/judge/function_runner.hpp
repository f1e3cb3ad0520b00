// Calls a student's function again and again, within a budget.
#pragma once

#include "vm/machine.hpp"

namespace subpixel::judge {

using Numbers = std::vector<double>;

class FunctionRunner {
public:
  // A call that takes more is taken to be endless.
  static constexpr int most_fuel_a_call = 3'000'000;

  // Each call earns `allowance`, and may save it up for a costlier one.
  FunctionRunner(std::shared_ptr<const cc::Program> program, int allowance)
      : program_(std::move(program)), machine_(*program_), allowance_(allowance) {}

  // Empty once it has failed.
  [[nodiscard]] std::optional<Numbers> call(const Numbers& inputs,
                                            vm::Machine::Observer observer = {});
  // The next call is the first on a new machine. The budget goes on.
  void start_afresh();
  // For a debugger to make the next call. Nothing more can be called here.
  [[nodiscard]] vm::Machine take_machine_for(const Numbers& inputs);

  [[nodiscard]] const vm::Machine& machine() const {
    return machine_;
  }

  [[nodiscard]] const std::optional<cc::Diagnostic>& fault() const {
    return machine_.fault();
  }
  [[nodiscard]] int64_t fuel_used() const {
    return fuel_used_;
  }

private:
  static constexpr int most_saved = 2 * most_fuel_a_call;

  void prepare(const Numbers& inputs, vm::Machine::Observer observer);

  std::shared_ptr<const cc::Program> program_;
  vm::Machine machine_;
  int allowance_;
  int saved_ = most_saved;
  int64_t fuel_used_ = 0;
};

} // namespace subpixel::judge
