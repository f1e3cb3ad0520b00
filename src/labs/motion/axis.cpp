#include "labs/motion/axis.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "kernels/fixed_formats.hpp"

namespace subpixel::motion {
namespace {

// Position and velocity over one denominator. Where that would overflow an int, the velocity stays
// exact and the start moves by less than a ten-millionth of a pixel.
Dda dda_for(const Launch& launch) {
  const Fraction velocity = launch.velocity;
  // Both r + a and 2 * r must fit.
  const auto largest_b = static_cast<int64_t>(INT32_MAX / (std::abs(velocity.to_double()) + 2));
  int64_t b = std::lcm(launch.position.denominator, velocity.denominator);
  if (b > largest_b) {
    b = largest_b / velocity.denominator * velocity.denominator;
  }
  const int64_t start = std::llround(launch.position.to_double() * static_cast<double>(b));
  return {.q = static_cast<int>(start / b),
          .r = static_cast<int>(start % b),
          .a = static_cast<int>(velocity.numerator * (b / velocity.denominator)),
          .b = static_cast<int>(b)};
}

// Whatever the function gives is kept small enough for the kernels to go on with.
void step_as_written(Dda& x, int wall, const WrittenFunction& written) {
  const std::vector<double> next = written({1.0 * x.q, 1.0 * x.r, 1.0 * x.a, 1.0 * x.b});
  if (next.empty()) {
    return;
  }
  constexpr double largest_r = (1 << 30) - 1;
  x.q = static_cast<int>(std::clamp(next[0], -2.0 * wall, 2.0 * wall));
  x.r = static_cast<int>(std::clamp(next[1], -largest_r, largest_r));
  if (x.q < 0 || x.q > wall || (x.q == wall && x.r > 0)) {
    dda_mirror(&x, x.q < 0 ? 0 : wall);
  }
}

void step_as_written(FloatAxis& x, int wall, const WrittenFunction& written) {
  const std::vector<double> next = written({x.position, x.velocity});
  if (next.empty()) {
    return;
  }
  // The function knows no walls. A step of 0 from where it has put the ball is the bounce alone.
  const auto position = static_cast<float>(std::clamp(next[0], -1.0 * wall, 2.0 * wall));
  FloatAxis bounced{position, 0};
  step_float_axis(&bounced, static_cast<float>(wall));
  x = {bounced.position, bounced.position == position ? x.velocity : -x.velocity};
}

// A student's step may leave r out of its range. The sum would still be exact, and hide the fault.
Dda without_stray_remainder(Dda x) {
  if (has_stray_remainder(x)) {
    x.r = 0;
  }
  return x;
}

} // namespace

StoredAxis::StoredAxis(const Storage& storage, const Launch& launch)
    : storage_(storage), wall_(launch.wall) {
  const double start = launch.position.to_double();
  const double rate = launch.velocity.to_double();
  switch (storage.type) {
  case NumberType::whole:
    // As in C, where `int dx = 0.9;` stores 0.
    integer_ = {static_cast<int>(start), static_cast<int>(rate)};
    break;
  case NumberType::fixed:
    integer_ = {fix_from_decimal(start, storage.fraction_bits),
                fix_from_decimal(rate, storage.fraction_bits)};
    break;
  case NumberType::floating:
    floating_ = {static_cast<float>(start), static_cast<float>(rate)};
    break;
  case NumberType::dda:
    dda_ = dda_for(launch);
    break;
  }
}

void StoredAxis::step() {
  switch (storage_.type) {
  case NumberType::whole:
    step_axis(&integer_, wall_);
    break;
  case NumberType::fixed:
    step_axis(&integer_, fix_from_int(wall_, storage_.fraction_bits));
    if (storage_.stores_rounded) {
      integer_.position = fix_from_int(pixel(), storage_.fraction_bits);
    }
    break;
  case NumberType::floating:
    if (storage_.written) {
      step_as_written(floating_, wall_, storage_.written);
    } else {
      step_float_axis(&floating_, static_cast<float>(wall_));
    }
    break;
  case NumberType::dda:
    if (storage_.written) {
      step_as_written(dda_, wall_, storage_.written);
    } else {
      step_dda_axis(&dda_, wall_);
    }
    break;
  }
}

double StoredAxis::position() const {
  switch (storage_.type) {
  case NumberType::whole:
    return integer_.position;
  case NumberType::fixed:
    return fix_to_decimal(integer_.position, storage_.fraction_bits);
  case NumberType::floating:
    return floating_.position;
  case NumberType::dda:
    break;
  }
  return (static_cast<double>(dda_.q) * dda_.b + without_stray_remainder(dda_).r) / dda_.b;
}

double StoredAxis::velocity() const {
  switch (storage_.type) {
  case NumberType::whole:
    return integer_.velocity;
  case NumberType::fixed:
    return fix_to_decimal(integer_.velocity, storage_.fraction_bits);
  case NumberType::floating:
    return floating_.velocity;
  case NumberType::dda:
    break;
  }
  return static_cast<double>(dda_.a) / dda_.b;
}

int StoredAxis::pixel() const {
  const int bits = storage_.fraction_bits;
  const bool nearest = storage_.rounding == Rounding::nearest;
  switch (storage_.type) {
  case NumberType::whole:
    return integer_.position;
  case NumberType::fixed:
    return nearest ? round_fix(integer_.position, bits) : truncate_fix(integer_.position, bits);
  case NumberType::floating:
    return nearest ? round_float(floating_.position) : truncate_float(floating_.position);
  case NumberType::dda:
    break;
  }
  return nearest ? dda_round(without_stray_remainder(dda_)) : dda_.q;
}

double ExactAxis::position(double frames_ahead) const {
  // Counted in 1/denominator of a pixel, the distance is whole, and only the last division rounds.
  const auto scale = static_cast<double>(launch_.velocity.denominator);
  const double travelled =
      (steps_ + frames_ahead) * static_cast<double>(launch_.velocity.numerator);
  const double unfolded = launch_.position.to_double() * scale + travelled;
  return std::abs(std::remainder(unfolded, 2 * launch_.wall * scale)) / scale;
}

} // namespace subpixel::motion
