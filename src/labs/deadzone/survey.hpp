// "Measure my stick": the outline of its gate, then how far it strays at rest.
#pragma once

#include "engine/pads/controllers.hpp"
#include "labs/common/plane.hpp"

namespace subpixel::deadzone {

class Survey {
public:
  enum class Phase : uint8_t { off, rim, rest, done };

  explicit Survey(bool is_on = false) : phase_(is_on ? Phase::rim : Phase::off) {}

  void see(Point offset);

  [[nodiscard]] Phase phase() const {
    return phase_;
  }
  // Of this phase, from 0 to 1.
  [[nodiscard]] double progress() const;

  // Offsets, each 0 until the stick has been there.
  [[nodiscard]] const GateOutline& outline() const {
    return outline_;
  }
  [[nodiscard]] double shortest_reach() const;
  [[nodiscard]] double furthest_at_rest() const {
    return furthest_at_rest_;
  }

  [[nodiscard]] double suggested_inner() const;
  [[nodiscard]] double suggested_outer() const;

private:
  void see_rim(Point offset);
  void see_rest(Point offset);

  Phase phase_;
  int frames_ = 0;
  Point previous_;
  GateOutline outline_{};
  double furthest_at_rest_ = 0;
};

} // namespace subpixel::deadzone
