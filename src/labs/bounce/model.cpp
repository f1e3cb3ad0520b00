#include "labs/bounce/model.hpp"

#include <algorithm>
#include <cmath>

#include "kernels/angle.hpp"

namespace subpixel::bounce {

void Model::start(const Values& values) {
  game_ = Game({.speed = fix_from_decimal(values.number("speed")),
                .serve_offset = values.whole("offset"),
                .walls_slide = values.is_on("sliding"),
                .has_pilot = values.is_on("pilot"),
                .only_flips = values.is_on("sticking"),
                .tests_once_a_frame = values.is_on("tunnelling"),
                .written = setting.written,
                .is_bounce_written = setting.exercise == "bounce"});
  places_.fill(game_.state().ball());
}

void Model::step(const InputFrame& input) {
  game_.step(input);
  std::ranges::rotate(places_, places_.end() - 1);
  places_.front() = game_.state().ball();
  if (game_.state().phase == Phase::serving) {
    places_.fill(game_.state().ball());
  }
}

double Model::speed() const {
  const GameState& state = game_.state();
  return std::hypot(fix_to_decimal(state.x.velocity), fix_to_decimal(state.y.velocity));
}

void Model::report(JsonWriter& json) const {
  const GameState& state = game_.state();
  json.key("x").number(fix_to_decimal(state.x.position));
  json.key("y").number(fix_to_decimal(state.y.position));
  json.key("dx").number(fix_to_decimal(state.x.velocity));
  json.key("dy").number(fix_to_decimal(state.y.velocity));
  json.key("speed").number(speed());
  json.key("lean").number(lean_of(leave_bar(state.zone, game_.rules().speed)));
  json.key("barX").number(fix_to_decimal(state.bar_left));
  json.key("wallX").number(fix_to_decimal(state.walls));
  json.key("phase").string(phases[static_cast<size_t>(state.phase)].name);
  json.key("score").number(state.score);
  json.key("playerScore").number(state.best_player_score);
  json.key("lives").number(state.lives);
  json.key("returns").number(state.returns);
  json.key("stuckFrames").number(state.faults.stuck_frames);
  json.key("tunnels").number(state.faults.tunnels);
  const std::optional<int> fault_frame = state.faults.latest_frame;
  json.key("faultFrame").number_if(fault_frame.has_value(), fault_frame.value_or(0));
}

double lean_of(FixVelocity velocity) {
  return to_degrees(std::atan2(velocity.dx, -velocity.dy));
}

} // namespace subpixel::bounce
