#include "kernels/disc.hpp"

#include "support/testing.hpp"

using namespace subpixel;
using Catch::Approx;

TEST_CASE("p = 0.5 gives r = 0.707, and v is the share of a turn") {
  CHECK(disc_sqrt(0.5F, 0).x == Approx(0.707).margin(0.0005));
  CHECK(disc_naive(0.5F, 0.25F).y == Approx(0.5));
}

TEST_CASE("over an even grid of inputs, each disc sampler gives its exact shares") {
  constexpr int side = 200;
  int naive_inside = 0;
  int root_inside = 0;
  int kept = 0;
  int kept_inside = 0;
  const auto is_inside = [](Point2 point) { return std::hypot(point.x, point.y) < 0.5F ? 1 : 0; };
  for (int row = 0; row < side; row++) {
    for (int column = 0; column < side; column++) {
      const float u = (static_cast<float>(row) + 0.5F) / side;
      const float v = (static_cast<float>(column) + 0.5F) / side;
      naive_inside += is_inside(disc_naive(u, v));
      root_inside += is_inside(disc_sqrt(u, v));
      if (Point2 point{}; disc_rejection(u, v, &point)) {
        kept++;
        kept_inside += is_inside(point);
      }
    }
  }
  CHECK(naive_inside == side * side / 2);
  CHECK(root_inside == side * side / 4);
  CHECK(kept == Approx(side * side * 0.785398).epsilon(0.001));
  CHECK(kept_inside == Approx(kept / 4.0).epsilon(0.002));
}
