#include "labs/motion/aim.hpp"

#include <algorithm>
#include <cmath>

#include "kernels/angle.hpp"
#include "kernels/ball.hpp"

namespace subpixel::motion {
namespace {

constexpr double push_per_frame = 0.04;
constexpr double fastest_by_stick = 4;
constexpr double degrees_per_frame = 3;
constexpr double drag_step = 0.05;

Fraction snapped(double value, double step) {
  return Fraction::from_double(std::clamp(std::round(value / step) * step, -fastest, fastest));
}

Fraction pushed(Fraction velocity, double amount) {
  const double push = std::round(amount * push_per_frame * 100) / 100;
  const double before = velocity.to_double();
  const double limit = std::max(fastest_by_stick, std::abs(before));
  return push == 0 ? velocity : snapped(std::clamp(before + push, -limit, limit), 0.01);
}

// Rounded, so that the last bits of sin and cos, which vary between C libraries, do not matter.
Fraction from_trigonometry(double value) {
  constexpr double scale = Fraction::decimal_denominator;
  return Fraction::from_double(std::round(value * scale) / scale);
}

double limited_a(double a) {
  return std::clamp(a, -largest_a, largest_a);
}

double wrapped(double degrees) {
  return std::remainder(degrees, 360);
}

Edit fraction_edit(const char* name, Fraction value) {
  return {name, write_value({}, {.number = value})};
}

} // namespace

Aim::Aim(const Values& values)
    : mode_(values.choice<AimMode>("aim")), dx_(values.fraction("dx")), dy_(values.fraction("dy")),
      ax_(values.number("ax")), ay_(values.number("ay")), bx_(values.whole("bx")),
      by_(values.whole("by")), angle_(values.number("angle")), speed_(values.number("speed")) {}

Fraction Aim::dx() const {
  if (mode_ == AimMode::ratios) {
    return {std::llround(ax_), bx_};
  }
  return mode_ == AimMode::angle ? from_trigonometry(velocity_at_angle(angle_, speed_).dx) : dx_;
}

Fraction Aim::dy() const {
  switch (mode_) {
  case AimMode::components:
    return dy_;
  case AimMode::unit_dy:
    return {1};
  case AimMode::ratios:
    return {std::llround(ay_), by_};
  case AimMode::angle:
    break;
  }
  return from_trigonometry(velocity_at_angle(angle_, speed_).dy);
}

void Aim::mirror_x() {
  dx_.numerator = -dx_.numerator;
  ax_ = -ax_;
  angle_ = wrapped(180 - angle_);
}

void Aim::mirror_y() {
  dy_.numerator = -dy_.numerator;
  ay_ = -ay_;
  angle_ = -angle_;
}

void Aim::push(Direction direction) {
  if (mode_ == AimMode::angle) {
    const double turn = wrapped(to_degrees(std::atan2(direction.y, direction.x)) - angle_);
    angle_ = wrapped(std::round(angle_ + std::clamp(turn, -degrees_per_frame, degrees_per_frame)));
  } else if (mode_ == AimMode::ratios) {
    ax_ = limited_a(ax_ + direction.x * push_per_frame * bx_);
    ay_ = limited_a(ay_ + direction.y * push_per_frame * by_);
  } else {
    dx_ = pushed(dx_, direction.x);
    dy_ = pushed(dy_, direction.y);
  }
}

void Aim::nudge(Direction direction) {
  if (mode_ != AimMode::ratios) {
    push(direction);
    return;
  }
  ax_ = limited_a(ax_ + std::round(direction.x));
  ay_ = limited_a(ay_ + std::round(direction.y));
}

void Aim::point_at(double dx, double dy) {
  ax_ = limited_a(dx * bx_);
  ay_ = limited_a(dy * by_);
  dx_ = snapped(dx, drag_step);
  dy_ = snapped(dy, drag_step);
  angle_ = std::round(to_degrees(std::atan2(dy, dx)));
}

Edits Aim::edits() const {
  switch (mode_) {
  case AimMode::components:
    return {fraction_edit("dx", dx_), fraction_edit("dy", dy_)};
  case AimMode::unit_dy:
    return {fraction_edit("dx", dx_)};
  case AimMode::ratios:
    return {number_edit("ax", std::round(ax_)), number_edit("ay", std::round(ay_))};
  case AimMode::angle:
    break;
  }
  return {number_edit("angle", angle_)};
}

} // namespace subpixel::motion
