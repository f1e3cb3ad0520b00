#include "labs/code/model.hpp"

#include <algorithm>

namespace subpixel::code {

void Model::start(const Values& values) {
  // The screen is then that of the exercise's case.
  if (!setting.exercise.empty()) {
    return;
  }
  // The cost table has no column for EWRAM, which comes after those that it has.
  const auto placement = values.choice<Placement>("placement");
  const bool is_multiboot = placement > Placement::iwram;
  setting.runner->load("", values.text("source"),
                       {.placement = is_multiboot ? Placement::rom : placement,
                        .is_multiboot = is_multiboot,
                        .goes_on = values.choice<Faults>("faults") == Faults::warn,
                        .is_on_gba = values.choice<Machine>("machine") == Machine::gba});
}

void Model::step(const InputFrame& input) {
  setting.runner->ask(CodeRequest::add_frame, bytes_of(&input.keys, 1));
}

bool Model::is_behind() const {
  return !setting.runner->ask(CodeRequest::is_behind, {}).empty();
}

std::optional<int> Model::catch_up() {
  const std::vector<int32_t> stop =
      values_in<int32_t>(setting.runner->ask(CodeRequest::catch_up, {}));
  return stop.empty() ? std::nullopt : std::optional(stop[0]);
}

void Model::draw(Screen& screen) const {
  const std::string reply = setting.runner->ask(CodeRequest::screen, {});
  const std::vector<Bgr555> pixels = values_in<Bgr555>(reply);
  blank_ = reply.size() == 1 ? static_cast<Blank>(reply[0]) : Blank::no;
  if (pixels.size() != Screen::pixel_count) {
    screen.clear(ink::background);
  } else {
    std::ranges::copy(pixels, screen.frame_buffer());
  }
}

void Model::report(JsonWriter& json) const {
  const std::string members = setting.runner->ask(CodeRequest::readouts, {});
  json.members(members.empty()
                   ? R"("output":"","done":false,"error":null,"cycles":null,"warnings":[])"
                   : members);
}

} // namespace subpixel::code
