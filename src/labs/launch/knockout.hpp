// The damage at which a throw KOs, and the hold that puts that off longest.
#pragma once

#include <array>
#include <optional>

#include "kernels/launch.hpp"
#include "labs/common/game_stick.hpp"

namespace subpixel::launch {

// The game's counter stops here.
constexpr int most_percent = 999;

// Left as it is, this is Charizard's up throw on Marth.
struct Throw {
  double first_hit = 8; // the damage done before the launching hit
  double damage = 3;
  double base = 50;
  double growth = 220;
  double degrees = 70;
  double weight = 90;

  // `percent` is the damage before the throw.
  [[nodiscard]] double knockback(double percent) const;
  [[nodiscard]] Launch launch(double percent, StickValue hold) const;

  // The least whole percent that KOs. Empty if none does.
  [[nodiscard]] std::optional<int> ko_percent(StickValue hold) const;
  // The same without rounding up, to tell close holds apart. Just past the most if none does.
  [[nodiscard]] double ko_damage(StickValue hold) const;

  bool operator==(const Throw&) const = default;
};

// A throw against every hold around a gate.
class HoldSurvey {
public:
  HoldSurvey(const Throw& thrown, const GameStick& stick);

  [[nodiscard]] double ko_damage(int degrees) const {
    return ko_damage_[static_cast<size_t>((degrees + 720) % 360)];
  }
  // What holding down and right is worth over holding right.
  [[nodiscard]] double diagonal_gain() const {
    return ko_damage(-45) - ko_damage(0);
  }
  // From -180 to 179. Where neighbours tie, the middle one.
  [[nodiscard]] int best_hold() const {
    return best_hold_;
  }
  [[nodiscard]] bool is_of(const Throw& thrown, const GameStick& stick) const {
    return thrown == throw_ && stick == stick_;
  }

private:
  Throw throw_;
  GameStick stick_;
  std::array<double, 360> ko_damage_{};
  int best_hold_ = 0;
};

} // namespace subpixel::launch
