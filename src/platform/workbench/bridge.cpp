// Defines WorkbenchCalls of web/core/bridge/calls.ts. This is the second WebAssembly module, which
// is fetched only when there is code to run.
#include "bridge/workbench_calls.hpp"
#include "workbench/workbench.hpp"

namespace subpixel {
namespace {

workbench::Workbench& bench() {
  static workbench::Workbench instance;
  return instance;
}

} // namespace

void bridge::use_catalogue(std::string_view compiled) {
  load_catalogue(std::string(compiled));
}

std::string bridge::answer(int request, std::string_view bytes) {
  return bench().answer(static_cast<CodeRequest>(request), bytes);
}

bridge::CodeReport bridge::report() {
  return bench().report();
}

bool bridge::compiles(std::string_view source) {
  return bench().compiles(source);
}

void bridge::set_breakpoints(std::string_view /*file*/, std::string_view lines) {
  bench().set_breakpoints(values_in<int>(lines));
}

void bridge::resume(Step step) {
  bench().resume(step);
}

void bridge::restart(Step step) {
  bench().restart(step);
}

bridge::List<bridge::CodeDefinition> bridge::definitions() {
  return {};
}

std::string bridge::peek(int /*address*/, int count) {
  return std::string(static_cast<size_t>(count), '\0');
}

bridge::List<bridge::MemoryObject> bridge::memory_objects() {
  return {};
}

std::optional<bridge::PixelOrigin> bridge::pixel_origin(int /*x*/, int /*y*/) {
  return {};
}

void bridge::keep_sound(bool /*is_on*/) {}

std::string bridge::take_sound() {
  return {};
}

} // namespace subpixel
