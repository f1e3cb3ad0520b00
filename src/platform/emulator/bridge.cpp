// Defines EmulatorCalls of web/core/bridge/calls.ts. This is the third WebAssembly module, which is
// fetched only when a ROM is to be built or run.
#include "bridge/emulator_calls.hpp"
#include "emulator/case_cycles.hpp"
#include "emulator/emulator.hpp"
#include "emulator/reports.hpp"
#include "emulator/rom_check.hpp"

namespace subpixel {
namespace {

emulator::Emulator& instance() {
  static emulator::Emulator only;
  return only;
}

// The calls that use this are made only once something runs.
emulator::Playback& running() {
  return *instance().playback();
}

} // namespace

void bridge::use_catalogue(std::string_view compiled) {
  load_catalogue(std::string(compiled));
}

void bridge::use_library(std::string_view pack) {
  instance().library = pack;
}

void bridge::put_file(std::string_view path, std::string_view bytes) {
  instance().files[std::string(path)] = std::make_shared<const std::string>(bytes);
}

void bridge::remove_file(std::string_view path) {
  instance().files.erase(std::string(path));
}

bridge::Build bridge::build(RomPlacement placement) {
  return instance().build(static_cast<cc::arm::ImageKind>(placement));
}

std::string bridge::built_rom() {
  return instance().built_rom();
}

void bridge::run_built() {
  instance().run_built();
}

std::optional<std::string> bridge::problem_with_rom(std::string_view file) {
  return emulator::problem_with_rom(file);
}

void bridge::run_rom(std::string_view file) {
  instance().run_rom(file);
}

std::string bridge::answer(int request, std::string_view bytes) {
  return instance().answer(static_cast<CodeRequest>(request), bytes);
}

bridge::CodeReport bridge::report() {
  return emulator::report_of(running());
}

std::optional<bridge::Profile> bridge::profile() {
  return emulator::profile_of(running());
}

bridge::List<bridge::AssemblyRow> bridge::assembly(std::string_view file, int line) {
  return emulator::assembly_of(running(), file, line);
}

std::string bridge::peek(int address, int count) {
  return emulator::peek(running().processor(), static_cast<uint32_t>(address),
                        static_cast<size_t>(std::max(0, count)));
}

bridge::List<bridge::MemoryObject> bridge::memory_objects() {
  return running().map().variables();
}

std::optional<bridge::PixelOrigin> bridge::pixel_origin(int x, int y) {
  return emulator::origin_of_pixel(running().processor().gba(), x, y);
}

void bridge::keep_sound(bool is_on) {
  running().keep_sound(is_on);
}

std::string bridge::take_sound() {
  const std::vector<int16_t> samples = running().take_sound();
  return bytes_of(samples.data(), samples.size());
}

std::string bridge::cycles_of_cases(std::string_view library, std::string_view declarations,
                                    std::string_view caller, std::string_view name, int cases,
                                    double limit, bool starts_afresh) {
  const cc::Harness harness{std::string(library), std::string(declarations), std::string(caller),
                            std::string(name)};
  const std::vector<double> counts = emulator::cycles_of_cases(
      instance().files, {harness, cases, static_cast<uint64_t>(limit), starts_afresh},
      instance().library);
  return bytes_of(counts.data(), counts.size());
}

} // namespace subpixel
