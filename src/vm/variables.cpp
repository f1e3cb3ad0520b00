#include "vm/variables.hpp"

#include <algorithm>

namespace subpixel::vm {
namespace {

constexpr size_t most_calls = 6;
constexpr size_t most_locals = 100;
constexpr size_t most_globals = 200;

// One call's variables, or one file's globals.
struct Group {
  std::string function;
  SourceLocation place;
  std::vector<std::pair<const Variable*, StoredValue>> variables;
};

Group group_of_call(const Machine& machine, const Machine::Frame& frame, int instruction) {
  Group group{frame.routine->function->name,
              machine.program().debug_info[static_cast<size_t>(instruction)].location};
  for (const Local& local : frame.routine->locals) {
    if (instruction >= local.from && instruction < local.to &&
        group.variables.size() < most_locals) {
      group.variables.emplace_back(local.variable, value_of_local(machine, frame, local));
    }
  }
  return group;
}

void add_globals(std::vector<Group>& groups, const Machine& machine, int first_file) {
  const std::vector<Global>& globals = machine.program().globals;
  std::vector<std::vector<size_t>> by_file(machine.program().files.size());
  for (size_t index = 0; index < globals.size(); index++) {
    const Variable& variable = *globals[index].variable;
    if (variable.is_global && !variable.location.is_hidden()) {
      by_file[static_cast<size_t>(variable.location.file)].push_back(index);
    }
  }
  size_t room = most_globals;
  for (size_t step = 0; step < by_file.size(); step++) {
    const std::vector<size_t>& all =
        by_file[(static_cast<size_t>(first_file) + step) % by_file.size()];
    const auto shown = std::span(all).first(std::min(all.size(), room));
    if (!shown.empty()) {
      groups.push_back({"", globals[shown[0]].variable->location});
    }
    for (const size_t index : shown) {
      groups.back().variables.emplace_back(globals[index].variable,
                                           value_of_global(machine, index));
    }
    room -= shown.size();
  }
}

std::vector<Group> groups_of(const Machine& machine, bool is_stopped) {
  std::vector<Group> groups;
  const std::span<const Machine::Frame> frames = machine.frames();
  int instruction = machine.next_instruction();
  for (size_t count = 0, i = frames.size(); i-- > 0; instruction = frames[i].call) {
    const Function* function = frames[i].routine->function;
    // main is always worth seeing.
    if (function != nullptr && !function->location.is_hidden() &&
        (count++ < most_calls || i == 1)) {
      groups.push_back(group_of_call(machine, frames[i], instruction));
    }
  }
  // While the program runs, the file would change too fast for the list to be read.
  const bool is_stopped_in_file = is_stopped && !groups.empty() && !groups[0].place.is_hidden();
  add_globals(groups, machine, is_stopped_in_file ? groups[0].place.file : 0);
  return groups;
}

} // namespace

StoredValue value_of_global(const Machine& machine, size_t index) {
  return {machine.program().globals[index].variable->type,
          machine.objects().pointer_to_region(first_global_object + index)};
}

StoredValue value_of_local(const Machine& machine, const Machine::Frame& frame,
                           const Local& local) {
  const Variable& variable = *local.variable;
  if (variable.is_static) {
    const std::vector<Global>& globals = machine.program().globals;
    const auto found = std::ranges::find(globals, &variable, &Global::variable);
    if (found != globals.end()) {
      return value_of_global(machine, static_cast<size_t>(found - globals.begin()));
    }
  } else if (variable.is_in_memory()) {
    const size_t region = frame.mark + static_cast<size_t>(local.object);
    return {variable.type, machine.objects().pointer_to_region(region)};
  } else if (local.flag < 0 || machine.slot(frame, local.flag) != 0) {
    return {.type = variable.type, .bits = machine.slot(frame, local.slot)};
  }
  return {variable.type};
}

std::optional<StoredValue> variable_named(const Machine& machine, std::string_view name) {
  const std::vector<Global>& globals = machine.program().globals;
  std::optional<size_t> found;
  for (size_t index = 0; index < globals.size(); index++) {
    const Variable& variable = *globals[index].variable;
    if (variable.name == name && !variable.location.is_hidden() &&
        (!found || variable.linkage > globals[*found].variable->linkage)) {
      found = index;
    }
  }
  if (found) {
    return value_of_global(machine, *found);
  }
  const std::span<const Machine::Frame> frames = machine.frames();
  for (size_t i = 0; i < frames.size(); i++) {
    const int at = i + 1 < frames.size() ? frames[i + 1].call : machine.next_instruction();
    for (const Local& local : frames[i].routine->locals) {
      const Variable& variable = *local.variable;
      if (variable.name == name && !variable.location.is_hidden() && at >= local.from &&
          at < local.to) {
        return value_of_local(machine, frames[i], local);
      }
    }
  }
  return std::nullopt;
}

bridge::List<bridge::CallVariables> variables_of(const Machine& machine, bool is_stopped) {
  bridge::List<bridge::CallVariables> calls;
  for (const Group& group : groups_of(machine, is_stopped)) {
    bridge::CallVariables call{.function = group.function, .variables = {}};
    if (!group.place.is_hidden()) {
      call.file = machine.program().files[static_cast<size_t>(group.place.file)];
      call.line = group.function.empty() ? 0 : group.place.line;
    }
    for (const auto& [variable, value] : group.variables) {
      const ValueText shown = short_text_of(machine, value);
      call.variables.add(bridge::ShownVariable{variable->name, variable->type->spelling(),
                                               shown.text, shown.shows_fix, shown.is_cut_short});
    }
    calls.add(call);
  }
  return calls;
}

std::string whole_variable(const Machine& machine, bool is_stopped, size_t call, size_t variable) {
  const std::vector<Group> groups = groups_of(machine, is_stopped);
  return call < groups.size() && variable < groups[call].variables.size()
             ? lines_of(machine, groups[call].variables[variable].second)
             : "";
}

} // namespace subpixel::vm
