// Defines WorkbenchCalls of web/core/bridge/calls.ts. This is the second WebAssembly module, which
// is fetched only when there is code to run.
#include "bridge/workbench_calls.hpp"
#include "cc/sources/provided.hpp"
#include "vm/inspection.hpp"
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

std::string bridge::whole_variable(int call, int variable) {
  return bench().whole_variable(static_cast<size_t>(call), static_cast<size_t>(variable));
}

bridge::List<bridge::NamedValue> bridge::variable(std::string_view name) {
  return bench().variable(name);
}

void bridge::define_exercise(std::string_view name, std::string_view definition) {
  bench().define_exercise(name, judge::read_exercise(definition));
}

bridge::List<bridge::ObservedCase> bridge::observe_cases() {
  return bench().observe_cases();
}

std::optional<bridge::Weighing> bridge::cases_to_weigh() {
  return bench().cases_to_weigh();
}

void bridge::weigh_cases(std::string_view cycles) {
  bench().weigh_cases(values_in<double>(cycles));
}

std::string bridge::gba_header() {
  return std::string(cc::gba_header_text());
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

std::string bridge::peek(int address, int count) {
  const auto size = static_cast<size_t>(std::max(0, count));
  const vm::Machine* machine = bench().machine();
  return machine != nullptr ? vm::peek(*machine, static_cast<uint32_t>(address), size)
                            : std::string(size, '\0');
}

bridge::List<bridge::MemoryObject> bridge::memory_objects() {
  const vm::Machine* machine = bench().machine();
  return machine != nullptr ? vm::memory_objects_of(*machine) : List<MemoryObject>{};
}

std::optional<bridge::PixelOrigin> bridge::pixel_origin(int x, int y) {
  const vm::Machine* machine = bench().machine();
  return machine != nullptr ? vm::origin_of_pixel(*machine, x, y) : std::nullopt;
}

void bridge::keep_sound(bool is_on) {
  bench().keep_sound(is_on);
}

std::string bridge::take_sound() {
  const std::vector<int16_t> samples = bench().take_sound();
  return bytes_of(samples.data(), samples.size());
}

} // namespace subpixel
