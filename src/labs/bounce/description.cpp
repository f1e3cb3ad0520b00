#include "base/number_text.hpp"
#include "labs/bounce/model.hpp"

namespace subpixel::bounce {

void Model::describe(Description& words) const {
  const GameState& state = game_.state();
  const auto pixels = [](fix value) { return format_number(fix_to_decimal(value), 0); };
  if (state.phase == Phase::over) {
    words.add(tr("bounce.screen.over"));
  } else {
    words.add(tr("bounce.screen.ball", "x", "y", "velocity", "barX"),
              {pixels(state.x.position), pixels(state.y.position),
               format_pair(fix_to_decimal(state.x.velocity), fix_to_decimal(state.y.velocity)),
               pixels(state.bar_left)});
  }
  words.add(tr("bounce.screen.score", "bricks", "balls"),
            {std::to_string(state.score), std::to_string(state.lives)});
  if (state.faults.latest_frame) {
    words.add(tr("bounce.screen.faults", "stuck", "tunnelled"),
              {std::to_string(state.faults.stuck_frames), std::to_string(state.faults.tunnels)});
  }
}

} // namespace subpixel::bounce
