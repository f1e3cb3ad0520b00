// Feeds anything at all to the compiler, its ARM back end, the machine, the debugger, the views and
// the judges. `make fuzz` runs it under AddressSanitizer and UndefinedBehaviorSanitizer.
//
// An input is a project: a line "//// PATH" begins a file, and what comes before any is main.c.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "cc/arm/image.hpp"
#include "cc/arm/linker/messages.hpp"
#include "judge/judge.hpp"
#include "support/exercises.hpp"
#include "support/languages.hpp"
#include "vm/inspection.hpp"
#include "vm/variables.hpp"
#include "workbench/cycle_costs.hpp"
#include "workbench/workbench.hpp"

using namespace subpixel;
using vm::Machine;
using Step = vm::Debugger::Step;

namespace {

constexpr std::array<uint16_t, 3> keys_of_frames{0, 0x0019, 0x02E6};
constexpr int fuel_a_frame = 40'000;

void require(bool holds, const char* promise) {
  if (!holds) {
    static_cast<void>(std::fprintf(stderr, "Broken: %s\n", promise));
    std::abort();
  }
}

void check_words(const cc::Diagnostic& diagnostic) {
  require(!diagnostic.text().empty(), "every message has words");
}

cc::Project project_in(std::string_view text) {
  constexpr std::string_view mark = "\n//// ";
  cc::Project project;
  for (std::string path = "main.c"; !text.empty();) {
    const size_t end = std::min(text.find(mark), text.size());
    if (end > 0 && !path.empty()) {
      project[path] = std::make_shared<const std::string>(text.substr(0, end));
    }
    text.remove_prefix(std::min(end + mark.size(), text.size()));
    path = text.substr(0, text.find('\n'));
    text.remove_prefix(path.size());
  }
  return project;
}

const judge::Exercise* exercise_in(std::string_view text) {
  for (const char* name : {"round", "bounce", "line", "pressed", "pipeline"}) {
    const judge::Exercise* exercise = &testing::exercise_named(name);
    if (text.find(exercise->harness.function) != std::string_view::npos &&
        text.find("main") == std::string_view::npos) {
      return exercise;
    }
  }
  return nullptr;
}

// `place` chooses among the addresses and the pixels.
void inspect(const Machine& machine, uint32_t place) {
  static_cast<void>(vm::variables_of(machine, true));
  for (size_t place = 0; place < 9; place++) {
    static_cast<void>(vm::whole_variable(machine, true, place / 3, place % 3));
  }
  static_cast<void>(vm::memory_objects_of(machine));
  static_cast<void>(vm::origin_of_pixel(machine, static_cast<int>(place % 240),
                                        static_cast<int>(place / 240 % 160)));
  static_cast<void>(vm::peek(machine, place & 0x0F03FFFF, 64));
  static_cast<void>(vm::peek(machine, 0x04000000, 0x210));
  if (machine.fault()) {
    check_words(*machine.fault());
  }
  std::ranges::for_each(machine.warnings(), check_words);
}

// Returns false if a frame needed more fuel than it was given.
bool run_frames(Machine& machine) {
  return std::ranges::all_of(keys_of_frames, [&machine](uint16_t keys) {
    machine.begin_frame(keys);
    machine.run(fuel_a_frame);
    return machine.has_frame_ended() || machine.state() != Machine::State::running;
  });
}

void step_through(const cc::Program& program, bool goes_on, uint32_t place) {
  Machine machine(program, goes_on);
  vm::Debugger debugger;
  debugger.set_breakpoints({{.line = 3}, {.line = 9, .file = 1}}, program);
  machine.begin_frame(0);
  for (uint32_t round = 0; round < 4 && machine.state() == Machine::State::running; round++) {
    debugger.resume(static_cast<Step>((place + round) % 4));
    debugger.run(machine, 200);
    inspect(machine, place);
    const Machine::Snapshot before = machine.snapshot();
    machine.run(1500);
    if (round == 1) {
      machine.restore(before);
      debugger.forget_position();
    }
  }
}

std::string read_arm_library() {
  std::ostringstream bytes;
  bytes << std::ifstream(ARM_LIBRARY, std::ios::binary).rdbuf();
  return bytes.str();
}

// Whatever has compiled must become a ROM, unless it is too large for a memory.
void check_image(const cc::Program& program, uint32_t choices) {
  namespace arm = cc::arm;
  static const std::string library = read_arm_library();
  const auto kind =
      program.is_multiboot ? arm::ImageKind::ewram : static_cast<arm::ImageKind>(choices % 3);
  const arm::Image image = arm::build_image(program, kind, library);
  std::ranges::for_each(image.warnings, check_words);
  if (image.error) {
    check_words(*image.error);
    require(image.error->message->key == arm::link_message::too_large_for.key, "a program links");
    return;
  }
  uint32_t end = 0;
  for (const arm::PlacedSection& placed : image.sections) {
    require(placed.size == 0 || placed.address >= end, "sections do not overlap");
    require(placed.address % placed.section.alignment == 0, "sections are aligned");
    end = std::max(end, placed.address + placed.size);
  }
}

// As the page does it. A step back must show what was shown the first time.
void play_and_rewind(const cc::Project& project, RunSettings settings, uint32_t place) {
  workbench::Workbench bench;
  for (const auto& [path, bytes] : project) {
    bench.put_file(path, *bytes);
  }
  bench.name_project("project");
  bench.keep_sound(true);
  const CodeRunner runner{[&bench](CodeRequest request, std::string_view bytes) {
    return bench.answer(request, bytes);
  }};
  const auto play = [&](size_t frames) {
    runner.load("", "project", settings);
    for (size_t frame = 1; frame <= frames; frame++) {
      runner.ask(CodeRequest::add_frame, bytes_of(&keys_of_frames.at(frame), 1));
    }
    while (!runner.ask(CodeRequest::is_behind, "").empty()) {
      runner.ask(CodeRequest::catch_up, "");
    }
    return runner.ask(CodeRequest::screen, "") + runner.ask(CodeRequest::readouts, "");
  };

  const std::string first = play(1);
  play(2);
  static_cast<void>(bench.take_sound());
  static_cast<void>(bench.report());
  static_cast<void>(bench.definitions());
  inspect(*bench.machine(), place);
  require(play(1) == first, "a replay shows the same");
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  [[maybe_unused]] static const bool is_loaded = (testing::use_language("en"), true);
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const cc::Project project = project_in(text);
  const judge::Exercise* exercise = exercise_in(text);
  // The input itself makes the choices, so that a failure comes again.
  const auto choices = static_cast<uint32_t>(std::hash<std::string_view>{}(text));
  RunSettings settings{.is_multiboot = exercise == nullptr && choices >> 29 == 0};

  const cc::Compiled compiled =
      cc::compile(project, {.cycle_costs = workbench::cycle_costs_in(settings.placement),
                            .harness = exercise != nullptr ? exercise->harness : cc::Harness{},
                            .is_multiboot = settings.is_multiboot});
  std::ranges::for_each(compiled.warnings, check_words);
  std::ranges::for_each(compiled.notes, check_words);
  if (compiled.error) {
    check_words(*compiled.error);
    return 0;
  }
  if (exercise != nullptr) {
    judge::Exercise brief = *exercise;
    brief.allowance = 6'000;
    static_cast<void>(judge::judge(brief, compiled.program));
    return 0;
  }

  check_image(*compiled.program, choices);
  for (const bool goes_on : {false, true}) {
    settings.goes_on = goes_on;
    Machine machine(*compiled.program, goes_on);
    const bool is_quick = run_frames(machine);
    inspect(machine, choices);
    step_through(*compiled.program, goes_on, choices);
    if (is_quick) {
      play_and_rewind(project, settings, choices);
    }
    if (!machine.could_go_on()) {
      break;
    }
  }
  return 0;
}
