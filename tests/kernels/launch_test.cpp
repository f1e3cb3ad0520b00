#include "kernels/launch.hpp"

#include "kernels/angle.hpp"
#include "support/testing.hpp"

using namespace subpixel;
using Catch::Approx;

TEST_CASE("knockback, speed and frames, worked by hand") {
  CHECK(knockback_of({3, 50, 220}, 100, 100) == Approx(166.6));
  CHECK(knockback_of({10, 0, 100}, 50, 60) == Approx(70.5));
  const Launch launch = launch_of(166.6, 1, 0, 0);
  CHECK(launch.speed == Approx(4.998));
  CHECK(launch.frames == 66);
}

TEST_CASE("the stick bends a launch from a knockback of 80, and not near level") {
  CHECK(launch_of(80, pi / 2, 1, 0).angle == Approx(pi / 2 - 0.17));
  CHECK(launch_of(80, pi / 2, 0, 1).angle == Approx(pi / 2));
  CHECK(launch_of(79.9, pi / 2, 1, 0).angle == pi / 2);
  CHECK(launch_of(100, 0.169, 0, 1).angle == 0.169);
  CHECK(launch_of(100, 0.17, 0, 1).angle == Approx(0.17 + 0.17 * std::cos(0.17)));
}

TEST_CASE("the stick changes the speed, except strictly within 25° of vertical") {
  for (const double degrees : {0.0, 64.99, 65.0, 115.01, 180.0, 244.99, 295.01, -30.0}) {
    CAPTURE(degrees);
    CHECK(speed_factor(to_radians(degrees), 1) == Approx(1.095));
    CHECK(speed_factor(to_radians(degrees), -0.5) == Approx(0.96));
  }
  for (const double degrees : {65.01, 90.0, 114.99, 245.01, 294.99, -90.0}) {
    CAPTURE(degrees);
    CHECK(speed_factor(to_radians(degrees), -1) == 1);
  }
}

TEST_CASE("a flight matches the sums of its two velocities") {
  Flight flight = flight_from({to_radians(30), 6, 80});
  for (int frame = 0; frame < 40; frame++) {
    fly(&flight);
  }
  const double launched = 40 * 6 - 0.051 * (39 * 40 / 2.0);
  // The fall speed is reached after 22 frames.
  const double fallen = 0.075 * (21 * 22 / 2.0) + 1.58 * 18;
  CHECK(flight.x == Approx(launched * std::sqrt(3) / 2));
  CHECK(flight.y == Approx(launched / 2 - fallen));
}

TEST_CASE("the blast lines") {
  const auto at = [](double x, double y, double rising) {
    return blast_line_at({x, y, 0, 1, rising, 0});
  };
  CHECK(at(239.9, 179.9, 9) == BlastNone);
  CHECK(at(-240, 0, 0) == BlastSide);
  CHECK(at(0, 180, 2.4) == BlastTop);
  CHECK(at(0, 209.9, 2.39) == BlastNone);
  CHECK(at(0, 210, 0) == BlastTop);
  CHECK(at(0, -114.9, 0) == BlastNone);
  CHECK(at(0, -115, 0) == BlastBottom);
}
