// A project built into a ROM, and the ROM that is running, which may be another.
#pragma once

#include "cc/project.hpp"
#include "emulator/playback.hpp"
#include "engine/code_runner.hpp"

namespace subpixel::emulator {

class Emulator {
public:
  // The routines of libgcc and newlib, as the build has packed them.
  std::string library;
  cc::Project files;

  // Makes a ROM of the files. What is running stays.
  [[nodiscard]] bridge::Build build(cc::arm::ImageKind kind);
  // These two are for a build that had no error.
  [[nodiscard]] const std::string& built_rom() const {
    return built_.bytes;
  }
  void run_built();
  // `problem_with_rom` must have found none.
  void run_rom(std::string_view file);

  // All but `readouts` and `call`. A load only goes back to frame 0.
  [[nodiscard]] std::string answer(CodeRequest request, std::string_view bytes);
  // Null until something runs.
  [[nodiscard]] Playback* playback() const {
    return playback_.get();
  }

private:
  struct Built {
    std::string bytes;
    bool is_multiboot = false;
    CodeMap map;
  };

  void run(std::string_view image, bool is_multiboot, CodeMap map);

  Built built_;
  std::unique_ptr<Playback> playback_;
};

} // namespace subpixel::emulator
