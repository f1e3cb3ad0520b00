#include "judge/observation.hpp"

#include "vm/variables.hpp"

namespace subpixel::judge {
namespace {

constexpr size_t most_lab_arguments = 4;

bool is_declared_by_exercise(const cc::Global& global) {
  const cc::Variable& variable = *global.variable;
  return variable.is_global && variable.location.is_hidden() && !variable.is_library &&
         !global.is_constant && !variable.name.empty() && !variable.name.starts_with("__");
}

// The machine is in the harness's __call, whose parameters are the function's.
Variables read_variables(const vm::Machine& machine) {
  vm::LeafReader reader(machine);
  Variables read;
  const std::vector<cc::Global>& globals = machine.program().globals;
  for (size_t index = 0; index < globals.size(); index++) {
    if (is_declared_by_exercise(globals[index])) {
      read.globals.push_back(
          reader.read(globals[index].variable->name, vm::value_of_global(machine, index)));
    }
  }
  const vm::Machine::Frame& frame = machine.frames().back();
  for (const cc::Local& local : frame.routine->locals) {
    const std::string& name = local.variable->name;
    if (!name.empty() && local.from <= machine.next_instruction()) {
      read.arguments.push_back(reader.read(name == "__result" ? std::string(result_name) : name,
                                           vm::value_of_local(machine, frame, local)));
    }
  }
  return read;
}

// `fuel` is what the call took on black.
Pixels pixels_after(const vm::Machine& machine, int fuel) {
  if (!machine.has_set_display() || !machine.has_read_vram()) {
    return pixels_drawn(machine, machine);
  }
  // It may have more to do there, or never end.
  constexpr int spare_fuel = 200'000;
  vm::Machine again(machine.program());
  again.inputs = machine.inputs;
  again.blank_vram = trial_background;
  for (int left = 2 * fuel + spare_fuel;
       left > 0 && again.state() == vm::Machine::State::running;) {
    again.begin_frame(0);
    left -= again.run(left);
  }
  return pixels_drawn(machine, again);
}

} // namespace

Numbers inputs_of_case(size_t index) {
  Numbers inputs(most_lab_arguments);
  inputs.push_back(static_cast<double>(index + 1));
  return inputs;
}

Observation observe(const Exercise& exercise, FunctionRunner& runner, const Numbers& inputs) {
  if (exercise.starts_afresh) {
    runner.start_afresh();
  }
  Observation seen;
  const auto look = [&seen](const vm::Machine& machine, bool is_after) {
    (is_after ? seen.after : seen.before) = read_variables(machine);
  };
  const int64_t fuel = runner.fuel_used();
  const std::optional<Numbers> plotted = runner.call(inputs, look);
  if (plotted) {
    seen.has_returned = true;
    seen.output = runner.machine().output().text();
    seen.pixels = pixels_after(runner.machine(), static_cast<int>(runner.fuel_used() - fuel));
  }
  return seen;
}

vm::Machine machine_before(const Exercise& exercise,
                           const std::shared_ptr<const cc::Program>& program,
                           const Numbers& inputs) {
  FunctionRunner runner(program, FunctionRunner::most_fuel_a_call);
  const bool follows_others = inputs.size() > most_lab_arguments && !exercise.starts_afresh;
  const size_t earlier = follows_others ? static_cast<size_t>(inputs.back()) - 1 : 0;
  for (size_t index = 0; index < earlier; index++) {
    static_cast<void>(runner.call(inputs_of_case(index)));
  }
  return runner.take_machine_for(inputs);
}

} // namespace subpixel::judge
