#include "emulator/case_cycles.hpp"

#include "emulator/code_map.hpp"
#include "hardware/processor/processor.hpp"

namespace subpixel::emulator {
namespace {

using cc::arm::PlacedSection;
using hardware::Processor;

// A minute of a GBA's time. The checked machine has already seen each of these cases return.
constexpr uint64_t most_cycles_a_case = uint64_t{1} << 30;

// On the checked machine these are built in. Here a result is stored where nothing is, so that
// plotting costs what a store does.
constexpr std::string_view hooks = R"(
#define __in(index) ((index) == 4 ? __case_number : 0)
#define __out(value) (*(volatile short*)0x04000400 = (value))
)";

constexpr std::string_view before_caller = R"(
static volatile int __case_number, __marked;
static void __mark(int is_after) { __marked = is_after; }
#define __observe __mark
#define __try __try_case
)";

constexpr std::string_view after_caller = R"(
#undef __try
void __try(void) { for (;;) __try_case(); }
)";

class CaseRunner {
public:
  CaseRunner(std::string_view image, const CodeMap& map) : processor_(image, false), map_(map) {}

  // To the start of the next case.
  bool find_start() {
    return run_to("__try_case", nullptr).has_value();
  }

  std::optional<uint64_t> cycles_of_case(int number) {
    processor_.gba().write(map_.section_named("__case_number")->address, 4,
                           static_cast<uint32_t>(number));
    if (!run_to("__mark", nullptr)) {
      return std::nullopt;
    }
    // Back in the harness, whose own instructions are no part of the count.
    const PlacedSection* caller = map_.section_at(processor_.registers()[14] & ~1U);
    return run_to("__mark", caller);
  }

  Processor& processor() {
    return processor_;
  }

private:
  static constexpr uint32_t longest_stretch = 256;

  uint64_t step() {
    if (processor_.has_event()) {
      const hardware::Pause pause = processor_.pause();
      int cycles = pause.halted + pause.entering_interrupt;
      for (const int of_channel : pause.dma) {
        cycles += of_channel;
      }
      return static_cast<uint64_t>(cycles);
    }
    return static_cast<uint64_t>(
        processor_.run(unwanted_.data(), processor_.address() + longest_stretch).cycles);
  }

  // Returns the cycles that were spent outside that function and `caller`. If it is in the function
  // already, it must leave and come back.
  std::optional<uint64_t> run_to(std::string_view function, const PlacedSection* caller) {
    const PlacedSection* goal = map_.section_named(function);
    uint64_t counted = 0;
    bool has_left = false;
    for (uint64_t passed = 0; goal != nullptr && passed < most_cycles_a_case;) {
      const PlacedSection* here = map_.section_at(processor_.address());
      if (processor_.crash() != hardware::Crash::none) {
        break;
      }
      if (here == goal && has_left) {
        return counted;
      }
      has_left = has_left || here != goal;
      const uint64_t cycles = step();
      passed += cycles;
      counted += here == goal || here == caller ? 0 : cycles;
    }
    return std::nullopt;
  }

  Processor processor_;
  const CodeMap& map_;
  std::array<uint64_t, longest_stretch / 2> unwanted_{};
};

} // namespace

std::vector<double> cycles_of_cases(const cc::Project& project, Weighing weighing,
                                    std::string_view library) {
  cc::Harness& harness = weighing.harness;
  harness.library.insert(0, hooks);
  harness.caller.insert(0, before_caller).insert(0, hooks).append(after_caller);
  const cc::Compiled compiled = cc::compile_for_rom(project, {.harness = harness});
  if (!compiled.program) {
    return {};
  }
  cc::arm::Image image = build_image(*compiled.program, cc::arm::ImageKind::rom, library);
  const CodeMap map(*compiled.program, std::move(image.sections));
  if (image.error || map.section_named("__case_number") == nullptr) {
    return {};
  }

  CaseRunner runner(image.bytes, map);
  std::vector<double> counts;
  if (!runner.find_start()) {
    return counts;
  }
  const auto fresh = runner.processor().save();
  for (int number = 1; number <= weighing.cases; number++) {
    const std::optional<uint64_t> cycles = runner.cycles_of_case(number);
    if (!cycles) {
      break;
    }
    counts.push_back(static_cast<double>(*cycles));
    if (weighing.starts_afresh) {
      runner.processor().restore(*fresh);
    }
    if (*cycles > weighing.limit || (!weighing.starts_afresh && !runner.find_start())) {
      break;
    }
  }
  return counts;
}

} // namespace subpixel::emulator
