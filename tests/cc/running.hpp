// A program on the machine, with the costs of ROM, a frame at a time.
#pragma once

#include "cc/compile.hpp"
#include "support/testing.hpp"
#include "vm/inspection.hpp"
#include "vm/playback.hpp"
#include "workbench/cycle_costs.hpp"

namespace subpixel::testing {

// These take one line, so a program's own are numbered from 2.
inline constexpr std::string_view hardware_names =
    "typedef unsigned short u16; typedef unsigned u32;"
    "static volatile u16* const IO = (u16*)0x04000000;"
    "static volatile u32* const DMA = (u32*)0x040000B0;"
    "static u16* const VRAM = (u16*)0x06000000;"
    "enum { DISPCNT, DISPSTAT = 2, VCOUNT, TM0 = 0x80, KEYS = 0x98, IE = 0x100, IF, IME = 0x104 };"
    "static void vsync(void) { while (IO[VCOUNT] >= 160) {} while (IO[VCOUNT] < 160) {} }\n";

class Running {
public:
  explicit Running(const std::string& source, bool goes_on = false, bool is_multiboot = false)
      : compiled_(cc::compile(cc::project_of(std::string(hardware_names) + source),
                              {.cycle_costs = workbench::cycle_costs_in(Placement::rom),
                               .iwram_costs = workbench::cycle_costs_in(Placement::iwram),
                               .is_multiboot = is_multiboot})) {
    if (compiled_.program) {
      playback_ = std::make_unique<vm::Playback>(compiled_.program,
                                                 vm::Machine(*compiled_.program, goes_on));
      run(0);
    }
  }

  Running& run(int frames, uint16_t keys = 0) {
    for (int frame = 0; frame < frames; frame++) {
      playback().add_frame(keys);
    }
    while (playback().is_behind()) {
      playback().catch_up();
    }
    return *this;
  }

  vm::Playback& playback() {
    INFO((compiled_.error ? compiled_.error->text() : ""));
    REQUIRE(playback_);
    return *playback_;
  }
  const vm::Machine& machine() {
    return playback().machine();
  }

  // What it has printed, or else the line and the text of its error.
  std::string result() {
    const std::optional<cc::Diagnostic>& error = playback_ ? machine().fault() : compiled_.error;
    return error ? described(*error) : std::string(machine().output().text());
  }

  // A line for each.
  std::string warnings() {
    std::string lines;
    for (const auto& list : {compiled_.warnings, machine().warnings()}) {
      for (const cc::Diagnostic& warning : list) {
        lines += described(warning) + "\n";
      }
    }
    return lines;
  }

  int pixel(size_t x, size_t y) {
    return playback().picture().value_or(hardware::Picture{}).at(y * 240 + x);
  }

private:
  static std::string described(const cc::Diagnostic& diagnostic) {
    return std::to_string(diagnostic.location.line) + " " + diagnostic.text();
  }

  cc::Compiled compiled_;
  std::unique_ptr<vm::Playback> playback_;
};

// Its first line is line 2.
inline std::string main_with(const std::string& body) {
  return "int main(void) { " + body + " }";
}

} // namespace subpixel::testing
