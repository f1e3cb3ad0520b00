// Feeds anything at all to the compiler, the machine, the debugger and the judges. `make fuzz` runs
// it under AddressSanitizer and UndefinedBehaviorSanitizer.
#include <array>
#include <cstdlib>

#include "judge/exercise.hpp"
#include "support/languages.hpp"
#include "vm/debugger.hpp"
#include "vm/variables.hpp"
#include "workbench/cycle_costs.hpp"

using namespace subpixel;
using vm::Machine;

namespace {

// Every fault must have words.
void read(const std::optional<cc::Diagnostic>& fault) {
  static const bool is_loaded = (testing::use_language("en"), true);
  if (is_loaded && fault && fault->text().empty()) {
    std::abort();
  }
}

void run(const cc::Program& program) {
  Machine machine(program);
  vm::Debugger debugger;
  debugger.set_breakpoints({3, 9}, program);
  for (int round = 0; round < 8 && machine.state() == Machine::State::running; round++) {
    machine.begin_frame(static_cast<uint16_t>(round * 37));
    debugger.resume(static_cast<vm::Debugger::Step>(round % 4));
    debugger.run(machine, 200);
    static_cast<void>(vm::variables_of(machine));
    machine.run(round * 1500);
  }
  static_cast<void>(vm::variables_of(machine));
  read(machine.fault());
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string_view source(reinterpret_cast<const char*>(data), size);
  const judge::Exercise* exercise = nullptr;
  for (const char* name : {"round", "bounce", "line", "pressed", "pipeline"}) {
    if (source.find(judge::exercise_named(name)->function) != std::string_view::npos &&
        source.find("main") == std::string_view::npos) {
      exercise = judge::exercise_named(name);
    }
  }
  const cc::Compiled compiled =
      cc::compile(cc::project_of(source), {workbench::cycle_costs_in(Placement::rom),
                  exercise != nullptr ? exercise->harness() : cc::Harness{}});
  read(compiled.error);
  if (compiled.program && exercise != nullptr) {
    judge::FunctionRunner runner(compiled.program, 6'000);
    static_cast<void>(exercise->judge(runner));
  } else if (compiled.program) {
    run(*compiled.program);
  }
  return 0;
}
