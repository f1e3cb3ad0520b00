#include "kernels/deadzone.hpp"

#include "kernels/angle.hpp"
#include "support/testing.hpp"

using namespace subpixel;
using Catch::Approx;

namespace {

using Deadzone = Push (*)(double, double, double, double);

Push through(Deadzone deadzone, double degrees, double tilt) {
  return deadzone(0.5 + tilt * std::cos(to_radians(degrees)),
                  0.5 + tilt * std::sin(to_radians(degrees)), 0.1, 0.45);
}

double length(Push push) {
  return std::hypot(push.x, push.y);
}

double degrees_of(Push push) {
  return to_degrees(std::atan2(push.y, push.x));
}

} // namespace

TEST_CASE("the radial test agrees with exact integer arithmetic") {
  // In 256ths, which doubles hold exactly.
  for (int x = 0; x <= 256; x++) {
    for (int y = 0; y <= 256; y += 3) {
      const bool expected = (x - 128) * (x - 128) + (y - 128) * (y - 128) > 25 * 25;
      REQUIRE(is_outside(x / 256.0, y / 256.0, 25 / 256.0) == expected);
    }
  }
}

TEST_CASE("a round stick is never accepted with both mistakes, and always with the first") {
  for (int degrees = 0; degrees < 360; degrees += 3) {
    for (int step = 0; step <= 25; step++) {
      const double x = 0.5 + step * 0.02 * std::cos(to_radians(degrees));
      const double y = 0.5 + step * 0.02 * std::sin(to_radians(degrees));
      REQUIRE_FALSE(is_outside_mistaken(x, y, 0.1, true, true));
      REQUIRE(is_outside_mistaken(x, y, 0.1, true, false));
      REQUIRE(is_outside_mistaken(x, y, 0.11, false, true) == (step <= 5));
    }
  }
}

TEST_CASE("every deadzone is 0 inside, full outside, and never longer than 1") {
  for (const Deadzone deadzone :
       {axial_deadzone, radial_deadzone, scaled_deadzone, hybrid_deadzone}) {
    for (int degrees = 0; degrees < 360; degrees += 5) {
      CAPTURE(degrees);
      REQUIRE(length(through(deadzone, degrees, 0.099)) == 0);
      REQUIRE(length(through(deadzone, degrees, 0.3)) < 1);
      REQUIRE(length(through(deadzone, degrees, 0.47)) == Approx(1));
    }
  }
  CHECK(no_deadzone(0.51, 0.5, 0.5).x == Approx(0.02));
  CHECK(length(no_deadzone(1, 1, 0.5)) == Approx(1));
}

TEST_CASE("axial snaps, radial jumps, and scaled does neither") {
  CHECK(degrees_of(through(axial_deadzone, 15, 0.3)) == 0);
  CHECK(degrees_of(through(radial_deadzone, 15, 0.3)) == Approx(15));
  CHECK(degrees_of(through(scaled_deadzone, 15, 0.3)) == Approx(15));
  CHECK(length(through(radial_deadzone, 15, 0.10001)) == Approx(0.1 / 0.45).margin(1e-4));
  CHECK(length(through(scaled_deadzone, 15, 0.10001)) < 1e-4);
  CHECK(length(through(scaled_deadzone, 15, 0.275)) == Approx(0.5));
}

TEST_CASE("hybrid holds the axes, and reaches every angle with no jump") {
  CHECK(degrees_of(through(hybrid_deadzone, 11, 0.3)) == 0);
  CHECK(degrees_of(through(hybrid_deadzone, 45, 0.3)) == Approx(45));
  double previous = 0;
  for (int tenths = 0; tenths <= 900; tenths++) {
    const Push push = through(hybrid_deadzone, tenths / 10.0, 0.275);
    REQUIRE(length(push) == Approx(0.5));
    REQUIRE(degrees_of(push) - previous == Approx(0.1).margin(0.1001));
    previous = degrees_of(push);
  }
  CHECK(previous == Approx(90));
}
