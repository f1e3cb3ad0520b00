// Compiles and runs a program, and says in one line what came of it.
#pragma once

#include "cc/compile.hpp"
#include "support/languages.hpp"
#include "support/testing.hpp"
#include "vm/machine.hpp"
#include "workbench/cycle_costs.hpp"

namespace subpixel::testing {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

// What it prints, or else "line:column" and its fault.
inline std::string outcome(const std::string& source) {
  const cc::Compiled compiled = cc::compile(
      cc::project_of(source), {.cycle_costs = workbench::cycle_costs_in(Placement::rom)});
  std::optional<cc::Diagnostic> fault = compiled.error;
  if (compiled.program) {
    vm::Machine machine(*compiled.program);
    for (int frame = 0; frame < 10; frame++) {
      machine.begin_frame(0);
      machine.run(1'000'000);
    }
    if (!machine.fault()) {
      return machine.state() == vm::Machine::State::finished ? std::string(machine.output().text())
                                                             : "still running";
    }
    fault = machine.fault();
  }
  use_language("ja");
  const std::string japanese = fault->text();
  use_language("en");
  CHECK(japanese != fault->text());
  return std::to_string(fault->location.line) + ":" + std::to_string(fault->location.column) + " " +
         fault->text();
}

// The body starts on line 2.
inline std::string in_main(const std::string& body) {
  return outcome("int main(void) {\n" + body + "\n}");
}

inline std::string repeated(const std::string& text, int count) {
  std::string result;
  for (int i = 0; i < count; i++) {
    result += text;
  }
  return result;
}

using Cases = std::initializer_list<std::pair<const char*, const char*>>;

inline void check_each(std::string (*run)(const std::string&), Cases cases) {
  for (const auto& [source, expected] : cases) {
    CAPTURE(source);
    CHECK_THAT(run(source), StartsWith(expected));
  }
}

} // namespace subpixel::testing
