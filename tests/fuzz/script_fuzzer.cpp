// Feeds anything at all to the compiler, the machine, the debugger and the judges. `make fuzz` runs
// it under AddressSanitizer and UndefinedBehaviorSanitizer.
#include <array>
#include <cstdlib>

#include "workbench/debugger.hpp"
#include "workbench/exercises/exercise.hpp"
#include "workbench/prices.hpp"
#include "workbench/variables.hpp"

using namespace subpixel;
using script::Machine;

namespace {

// Every fault must have words in both languages.
void read(const std::optional<script::Fault>& fault) {
  if (fault &&
      (fault->words(Language::english).empty() || fault->words(Language::japanese).empty())) {
    std::abort();
  }
}

void run(const script::Program& program) {
  Machine machine(program);
  workbench::Debugger debugger;
  debugger.set_breakpoints({3, 9}, program);
  for (int round = 0; round < 8 && machine.state() == Machine::State::running; round++) {
    machine.begin_frame(static_cast<uint16_t>(round * 37));
    debugger.resume(static_cast<workbench::Debugger::Step>(round % 4));
    debugger.run(machine, 200);
    JsonWriter json;
    workbench::write_variables(json, machine);
    machine.run(round * 1500);
  }
  JsonWriter json;
  workbench::write_variables(json, machine);
  read(machine.fault());
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string_view source(reinterpret_cast<const char*>(data), size);
  const workbench::Exercise* exercise = nullptr;
  for (const char* name : {"round", "bounce", "line", "pressed", "pipeline"}) {
    if (source.find(workbench::exercise_named(name)->function) != std::string_view::npos &&
        source.find("main") == std::string_view::npos) {
      exercise = workbench::exercise_named(name);
    }
  }
  const script::Compiled compiled =
      script::compile(source, workbench::prices_in(Placement::rom),
                      exercise != nullptr ? exercise->harness() : script::Harness{});
  read(compiled.fault);
  if (compiled.program && exercise != nullptr) {
    workbench::Trial trial(compiled.program, 6'000);
    static_cast<void>(exercise->judge(trial));
  } else if (compiled.program) {
    run(*compiled.program);
  }
  return 0;
}
