#include "kernels/bounce.hpp"

#include "kernels/angle.hpp"
#include "support/testing.hpp"

using namespace subpixel;

TEST_CASE("boxes that only touch do not overlap") {
  CHECK(overlaps({0, 0, 4, 4}, {3, 3, 4, 4}));
  CHECK_FALSE(overlaps({0, 0, 4, 4}, {4, 0, 4, 4}));
  CHECK_FALSE(overlaps({0, 4, 4, 4}, {0, 0, 4, 4}));
}

TEST_CASE("a bounce mirrors the ball out and sends it away, whichever way it was going") {
  for (const int velocity : {-3, 3}) {
    Axis low{8, velocity};
    bounce_between(&low, 10, 100);
    CHECK((low.position == 12 && low.velocity == 3));
    Axis high{107, velocity};
    bounce_between(&high, 10, 100);
    CHECK((high.position == 93 && high.velocity == -3));
  }
}

TEST_CASE("a ball more than a step deep flips for ever under the careless rule") {
  Axis ball{107, 3};
  for (int frame = 0; frame < 20; frame++) {
    const int before = ball.velocity;
    ball.position += ball.velocity;
    flip_between(&ball, 10, 100);
    REQUIRE(ball.velocity == -before);
    REQUIRE(ball.position > 100);
  }
}

TEST_CASE("every zone of the bar leans 7.5 degrees further, at the same speed") {
  for (int zone = -last_zone; zone <= last_zone; zone++) {
    CAPTURE(zone);
    const FixVelocity unit = leave_bar(zone, 256);
    CHECK(unit.dx == std::lround(256 * std::sin(to_radians(7.5 * zone))));
    CHECK(unit.dy == -std::lround(256 * std::cos(to_radians(7.5 * zone))));
    for (const fix speed : {256, 512, 1000, 3072}) {
      const FixVelocity velocity = leave_bar(zone, speed);
      CHECK(std::hypot(velocity.dx, velocity.dy) == Catch::Approx(speed).epsilon(0.004));
    }
  }
  CHECK(zone_of(-1) == 0);
  CHECK(zone_of(-9) == -4);
  CHECK(zone_of(30) == last_zone);
}

TEST_CASE("the pieces of a step are short, and add up to it exactly") {
  testing::Dice dice(10);
  for (int i = 0; i < 500; i++) {
    const fix speed = dice.between(1, fix_from_int(12));
    const fix velocity = dice.between(-speed, speed);
    CAPTURE(speed, velocity);
    fix total = 0;
    for (int piece = 0; piece < pieces_for(speed); piece++) {
      REQUIRE(std::abs(piece_of(velocity, piece, pieces_for(speed))) <= fix_from_int(4));
      total += piece_of(velocity, piece, pieces_for(speed));
    }
    REQUIRE(total == velocity);
  }
}
