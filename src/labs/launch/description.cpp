#include "base/number_text.hpp"
#include "kernels/angle.hpp"
#include "labs/launch/model.hpp"

namespace subpixel::launch {

void Model::describe(Description& words) const {
  const auto add_flight = [&](const Text& pattern, StickValue held) {
    const Launch launch = throw_.launch(percent_, held);
    words.add(pattern, {format_number(to_degrees(launch.angle), 1),
                        translate(blast_lines[static_cast<size_t>(outcome_of(launch))].label),
                        format_pair(held.x, held.y)});
  };
  words.add(tr("launch.screen.thrown", "damage"), {format_number(percent_, 1)});
  add_flight(tr("launch.screen.atRest", "angle", "blastLine"), {});
  add_flight(tr("launch.screen.holding", "angle", "blastLine", "stick"), hold());
}

} // namespace subpixel::launch
