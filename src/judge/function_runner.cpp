#include "judge/function_runner.hpp"

#include <algorithm>

#include "judge/messages.hpp"

namespace subpixel::judge {

using vm::Machine;

void FunctionRunner::prepare(const Numbers& inputs, Machine::Observer observer) {
  if (machine_.state() == Machine::State::finished) {
    machine_.call_again();
  }
  machine_.inputs = inputs;
  machine_.results.clear();
  machine_.observer = std::move(observer);
}

void FunctionRunner::start_afresh() {
  if (machine_.state() == Machine::State::finished) {
    machine_ = Machine(*program_);
  }
}

Machine FunctionRunner::take_machine_for(const Numbers& inputs) {
  prepare(inputs, {});
  return std::move(machine_);
}

std::optional<Numbers> FunctionRunner::call(const Numbers& inputs, Machine::Observer observer) {
  prepare(inputs, std::move(observer));
  saved_ = std::min(saved_ + allowance_, most_saved);
  const int fuel = std::min(saved_, most_fuel_a_call);
  int used = 0;
  while (used < fuel && machine_.state() == Machine::State::running) {
    machine_.begin_frame(0);
    used += machine_.run(fuel - used);
  }
  saved_ -= used;
  fuel_used_ += used;
  if (machine_.state() == Machine::State::running && fuel < most_fuel_a_call) {
    machine_.fail(message::too_slow, {std::to_string(allowance_)});
  }
  // exit() ends it inside the student's function.
  const bool has_returned =
      machine_.state() == Machine::State::finished && machine_.location().is_hidden();
  if (!has_returned) {
    machine_.fail(message::never_returns);
    return std::nullopt;
  }
  return machine_.results;
}

} // namespace subpixel::judge
