// The velocity that the student asks for, in any of the four ways to give one.
#pragma once

#include "engine/input.hpp"
#include "engine/values.hpp"

namespace subpixel::motion {

enum class AimMode : uint8_t { components, unit_dy, angle, ratios };

class Aim {
public:
  Aim() = default;
  explicit Aim(const Values& values);

  [[nodiscard]] AimMode mode() const {
    return mode_;
  }
  [[nodiscard]] Fraction dx() const;
  [[nodiscard]] Fraction dy() const;
  [[nodiscard]] double speed() const {
    return speed_;
  }

  // As after a bounce off a side wall, or off the top or bottom.
  void mirror_x();
  void mirror_y();

  // One frame of the stick: it pushes dx and dy, or turns the angle toward itself.
  void push(Direction direction);

  // The same for one press of a key, which must change something.
  void nudge(Direction direction);

  // As near to this velocity as the mode allows.
  void point_at(double dx, double dy);

  // The parameters that push() and point_at() can change in this mode.
  [[nodiscard]] Edits edits() const;

private:
  AimMode mode_ = AimMode::components;
  Fraction dx_;
  Fraction dy_;
  // A and B of each axis. A is kept unrounded, so that small pushes add up.
  double ax_ = 0;
  double ay_ = 0;
  int bx_ = 1;
  int by_ = 1;
  double angle_ = 0;
  double speed_ = 0;
};

constexpr double fastest = 16; // pixels a frame, on each axis
// With B = 1, a larger step could cross the whole screen.
constexpr double largest_a = 150;

} // namespace subpixel::motion
