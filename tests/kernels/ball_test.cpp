#include "kernels/ball.hpp"

#include "support/testing.hpp"

using namespace subpixel;
using testing::floor_divide;

namespace {

// Where a straight run ends up between mirrors at 0 and `wall`.
int64_t folded(int64_t position, int64_t wall) {
  const int64_t lap = position - floor_divide(position, 2 * wall) * 2 * wall;
  return lap <= wall ? lap : 2 * wall - lap;
}

} // namespace

TEST_CASE("a DDA holds n·a/b exactly, for negative and improper fractions too") {
  testing::Dice dice(2);
  for (int i = 0; i < 200; i++) {
    const int b = dice.between(1, 500);
    const int a = dice.between(-5 * b, 5 * b);
    CAPTURE(a, b);
    Dda x{.q = 0, .r = 0, .a = a, .b = b};
    for (int64_t n = 1; n <= 40; n++) {
      dda_step(&x);
      REQUIRE(x.q == floor_divide(n * a, b));
      REQUIRE(int64_t{x.q} * b + x.r == n * a);
      REQUIRE(dda_round(x) == floor_divide(2 * n * a + b, int64_t{2} * b));
    }
  }
}

TEST_CASE("a bouncing ball follows the straight path folded between the walls") {
  testing::Dice dice(3);
  for (int i = 0; i < 100; i++) {
    const int wall = dice.between(20, 235);
    const int start = dice.between(0, wall);
    const int b = dice.between(1, 300);
    const int a = dice.between(-16 * b, 16 * b);
    CAPTURE(wall, start, a, b);

    Axis whole{start * b, a};
    FloatAxis floating{static_cast<float>(start * b), static_cast<float>(a)};
    Dda dda{.q = start, .r = 0, .a = a, .b = b};
    for (int64_t n = 1; n <= 80; n++) {
      step_axis(&whole, wall * b);
      step_float_axis(&floating, static_cast<float>(wall * b));
      step_dda_axis(&dda, wall);
      const int64_t expected = folded(int64_t{start} * b + n * a, int64_t{wall} * b);
      REQUIRE(whole.position == expected);
      REQUIRE(floating.position == static_cast<float>(expected));
      REQUIRE(int64_t{dda.q} * b + dda.r == expected);
    }
  }
}

TEST_CASE("a velocity given by angle has the same speed all the way round") {
  for (int degrees = -360; degrees <= 360; degrees += 5) {
    const Velocity velocity = velocity_at_angle(degrees, 1.5);
    REQUIRE(std::hypot(velocity.dx, velocity.dy) == Catch::Approx(1.5));
  }
  CHECK(velocity_at_angle(30, 2).dy == Catch::Approx(1));
  CHECK(velocity_at_angle(120, 2).dx == Catch::Approx(-1));
}

TEST_CASE("away from the walls, a step is the one addition that the first lessons quote") {
  FloatAxis floating{40, 1.1F};
  Axis stepped{10'240, -77};
  Axis moved = stepped;
  for (int frame = 0; frame < 100; frame++) {
    const float next = next_position(floating.position, floating.velocity);
    step_float_axis(&floating, 235);
    REQUIRE(floating.position == next);
    step_axis(&stepped, 60'160);
    move_ball(&moved);
    REQUIRE(moved.position == stepped.position);
  }
  CHECK(moved.position == 10'240 - 7700);
}
