// Our exercises, from the drafts that tools/exercise-drafts.ts writes.
#pragma once

#include <fstream>
#include <sstream>

#include "workbench/workbench.hpp"

namespace subpixel::testing {

inline std::string exercise_file(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(EXERCISE_FOLDER "/" + name).rdbuf();
  return text.str();
}

// Each case wants just what the reference answer does, with none of the builder's leeway.
inline judge::Exercise learn_exercise(const std::string& name) {
  judge::Exercise exercise = judge::read_exercise(exercise_file(name + ".txt"));
  if (exercise.cases.empty()) {
    return exercise;
  }
  const cc::Compiled reference =
      cc::compile(cc::project_of(exercise_file(name + ".c")), {.harness = exercise.harness});
  judge::FunctionRunner runner(reference.program, exercise.allowance);
  for (size_t index = 0; index < exercise.cases.size(); index++) {
    const judge::Observation seen = observe(exercise, runner, judge::inputs_of_case(index));
    judge::Case& wanted = exercise.cases[index];
    for (const vm::Reading& reading : seen.after.arguments) {
      for (const vm::Leaf& leaf : reading.leaves) {
        wanted.values.push_back({leaf.path, leaf.value});
      }
    }
    if (!seen.pixels.empty()) {
      wanted.pixels = judge::runs_of(seen.pixels);
    }
  }
  return exercise;
}

inline const judge::Exercise& exercise_named(const std::string& name) {
  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): the tests have one thread.
  static std::map<std::string, judge::Exercise> known;
  if (!known.contains(name)) {
    known[name] = learn_exercise(name);
  }
  return known[name];
}

// Answers the engine, and defines each exercise as it is asked for.
inline auto requests_to(workbench::Workbench& bench) {
  return [&bench, defined = std::string()](CodeRequest request, std::string_view bytes) mutable {
    if (request == CodeRequest::load) {
      const std::string_view text = bytes.substr(sizeof(RunSettings));
      const std::string name(text.substr(0, text.find('\n')));
      if (!name.empty() && name != defined) {
        bench.define_exercise(defined = name, exercise_named(name));
      }
    }
    return bench.answer(request, bytes);
  };
}

} // namespace subpixel::testing
