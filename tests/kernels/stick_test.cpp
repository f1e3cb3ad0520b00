#include "kernels/stick.hpp"

#include "kernels/angle.hpp"
#include "support/testing.hpp"

using namespace subpixel;
using Catch::Approx;

TEST_CASE("the game divides by 118, clamps and cuts, with no rescaling") {
  CHECK(game_input(23) == 0);
  CHECK(game_input(24) == Approx(0.2034).margin(0.00005));
  for (int value = 0; value <= 127; value++) {
    // 0.2 is a fifth, so the cut is 5 × value < 118.
    const int kept = 5 * value < 118 ? 0 : std::min(value, 118);
    REQUIRE(game_input(value) == kept / 118.0);
    REQUIRE(pipeline_input(value, {118, 1, 0.2}) == game_input(value));
    REQUIRE(game_input(-value) == -kept / 118.0);
  }
  CHECK(pipeline_input(20, {100, 1, 0.2}) == 0.2);
}

TEST_CASE("the two angles, and the wrong one") {
  const Pipeline game_pipeline{118, 1, 0.2};
  CHECK(to_degrees(least_angle(game_pipeline)) == Approx(11.3).margin(0.05));
  CHECK(to_degrees(full_input_angle(game_pipeline, 128)) == Approx(22.8).margin(0.05));
  CHECK(to_degrees(full_input_angle_by_asin(game_pipeline, 128)) == Approx(67.2).margin(0.05));
}
