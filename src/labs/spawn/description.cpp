#include "base/number_text.hpp"
#include "labs/spawn/model.hpp"

namespace subpixel::spawn {
namespace {

void describe_turn(Description& words, const Aim& turn, double distance) {
  words.add(tr("spawn.screen.nearest", "yaw", "sideways", "pitch", "vertical", "distance"),
            {format_number(std::abs(turn.yaw), 0),
             translate(turn.yaw < 0 ? tr("spawn.screen.left") : tr("spawn.screen.right")),
             format_number(std::abs(turn.pitch), 0),
             translate(turn.pitch < 0 ? tr("spawn.screen.down") : tr("spawn.screen.up")),
             format_number(distance, 0)});
}

} // namespace

void Model::describe(Description& words) const {
  const Tally caps = round_.tally(true);
  const Tally rest = round_.tally(false);
  if (is_over()) {
    words.add(tr("spawn.screen.over", "share"), {format_percent(cap_share())});
  } else if (const Foe* nearest = round_.nearest()) {
    describe_turn(words, round_.aim().turn_toward(nearest->place()), nearest->distance());
  } else {
    words.add(tr("spawn.screen.noEnemy"));
  }
  words.add(tr("spawn.screen.score", "score", "shot", "hits"),
            {std::to_string(round_.score()), std::to_string(caps.shot + rest.shot),
             std::to_string(caps.arrived + rest.arrived)});
}

} // namespace subpixel::spawn
