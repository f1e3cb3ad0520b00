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

void bridge::put_file(std::string_view path, std::string_view bytes) {
  bench().put_file(path, bytes);
}

void bridge::remove_file(std::string_view path) {
  bench().remove_file(path);
}

void bridge::name_project(std::string_view name) {
  bench().name_project(name);
}

bool bridge::files_compile() {
  return bench().files_compile();
}

void bridge::set_breakpoints(std::string_view file, std::string_view lines) {
  bench().set_breakpoints(file, values_in<int>(lines));
}

void bridge::resume(Step step) {
  bench().resume(step);
}

void bridge::restart(Step step) {
  bench().restart(step);
}

bridge::List<bridge::CodeDefinition> bridge::definitions() {
  return bench().definitions();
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
