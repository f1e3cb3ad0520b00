#include "kernels/buttons.hpp"

#include "support/testing.hpp"

using namespace subpixel;

TEST_CASE("edges, chords and patterns agree with a test of each button in turn") {
  testing::Dice dice(41);
  for (int trial = 0; trial < 2000; trial++) {
    const auto mask = [&dice] { return static_cast<uint32_t>(dice.between(0, 31)) << 27; };
    const uint32_t before = mask();
    const uint32_t now = mask();
    const uint32_t up = mask();
    CAPTURE(before, now, up);
    bool all_down = true;
    bool all_up = true;
    for (int button = 0; button < 32; button++) {
      const auto has = [button](uint32_t bits) { return (bits >> button) % 2 == 1; };
      REQUIRE(has(just_pressed(before, now)) == (!has(before) && has(now)));
      REQUIRE(has(just_released(before, now)) == (has(before) && !has(now)));
      REQUIRE(has(still_held(before, now)) == (has(before) && has(now)));
      all_down = all_down && (!has(before) || has(now));
      all_up = all_up && !(has(up) && has(now));
    }
    REQUIRE(is_chord(now, before) == all_down);
    REQUIRE(is_pattern(now, before, up) == (all_down && all_up));
  }
}

TEST_CASE("positions count from the centre, then clockwise from up") {
  CHECK(position_of(false, false, false, false) == 0);
  CHECK(position_of(true, false, false, false) == 1);
  CHECK(position_of(true, true, false, false) == 2);
  CHECK(position_of(false, false, true, false) == 5);
  CHECK(position_of(true, false, false, true) == 8);
  CHECK(position_of(true, true, true, false) == Right);

  for (int number = Center; number <= UpLeft; number++) {
    const auto at = static_cast<Position>(number);
    CHECK(position_of(points_toward(at, Up), points_toward(at, Right), points_toward(at, Down),
                      points_toward(at, Left)) == at);
    CHECK(points_up(at) == points_toward(at, Up));
  }
}

TEST_CASE("masking with Up takes the four sides, and neither upper diagonal") {
  for (const Position position : {Up, Right, Down, Left}) {
    CHECK(points_up_by_mask(position));
  }
  for (const Position position : {Center, UpRight, UpLeft, DownRight, DownLeft}) {
    CHECK_FALSE(points_up_by_mask(position));
  }
}
