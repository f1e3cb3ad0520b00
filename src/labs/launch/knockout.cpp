#include "labs/launch/knockout.hpp"

#include <algorithm>

#include "kernels/stick.hpp"

namespace subpixel::launch {
namespace {

// More damage never saves a player, so halving finds the least count of steps that KOs. It returns
// one past the most if none does.
int least_steps_to_ko(const Throw& thrown, StickValue hold, int steps_a_percent) {
  int survived = -1;
  int knocked_out = most_percent * steps_a_percent + 1;
  while (knocked_out - survived > 1) {
    const int steps = (survived + knocked_out) / 2;
    const Launch launch = thrown.launch(static_cast<double>(steps) / steps_a_percent, hold);
    (outcome_of(launch) == BlastNone ? survived : knocked_out) = steps;
  }
  return knocked_out;
}

} // namespace

double Throw::knockback(double percent) const {
  return knockback_of({damage, base, growth}, percent + first_hit + damage, weight);
}

Launch Throw::launch(double percent, StickValue hold) const {
  return launch_of(knockback(percent), to_radians(degrees), game_input(hold.x), game_input(hold.y));
}

std::optional<int> Throw::ko_percent(StickValue hold) const {
  const int percent = least_steps_to_ko(*this, hold, 1);
  return percent <= most_percent ? std::optional(percent) : std::nullopt;
}

double Throw::ko_damage(StickValue hold) const {
  constexpr int steps_a_percent = 128;
  return least_steps_to_ko(*this, hold, steps_a_percent) / double{steps_a_percent};
}

HoldSurvey::HoldSurvey(const Throw& thrown, const GameStick& stick)
    : throw_(thrown), stick_(stick) {
  for (size_t degrees = 0; degrees < ko_damage_.size(); degrees++) {
    ko_damage_[degrees] = thrown.ko_damage(stick.pushed(to_radians(static_cast<double>(degrees))));
  }

  // Of two mirror images, the one on the right is found first.
  const double best = std::ranges::max(ko_damage_);
  int first = -90;
  while (ko_damage(first) != best) {
    first++;
  }
  int last = first;
  while (last - first < 359 && ko_damage(last + 1) == best) {
    last++;
  }
  while (last - first < 359 && ko_damage(first - 1) == best) {
    first--;
  }
  best_hold_ = ((first + last) / 2 + 540) % 360 - 180;
}

} // namespace subpixel::launch
