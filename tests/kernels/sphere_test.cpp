#include "kernels/sphere.hpp"

#include "kernels/random.hpp"
#include "support/testing.hpp"

using namespace subpixel;
using Catch::Approx;

namespace {

double length_of(Point3 point) {
  return std::hypot(point.x, point.y, point.z);
}

} // namespace

TEST_CASE("y is up, and longitude runs from x toward z") {
  constexpr float quarter_turn = 1.5707963F;
  CHECK(point_at(0, 0).x == Approx(1));
  CHECK(point_at(0, quarter_turn).z == Approx(1));
  CHECK(point_at(quarter_turn, 0).y == Approx(1));
}

TEST_CASE("every sampler gives points on the sphere, and arcsin a uniform height") {
  for (uint32_t n = 0; n < 3000; n += 3) {
    const float u = random_uniform(7, n);
    const float v = random_uniform(7, n + 1);
    CAPTURE(u, v);
    REQUIRE(length_of(sample_polar(u, v)) == Approx(1));
    REQUIRE(length_of(sample_arcsin(u, v)) == Approx(1));
    REQUIRE(sample_arcsin(u, v).y == Approx(2 * u - 1).margin(1e-6));
    if (Point3 point{}; sample_shell(u, v, random_uniform(7, n + 2), 1.1F, point)) {
      REQUIRE(length_of(point) == Approx(1));
    }
  }
}

TEST_CASE("the generator never changes, because links hold seeds") {
  // Worked out apart from this code, in arbitrary-precision integers.
  CHECK(random_bits(0, 0) == 1095957661U);
  CHECK(random_bits(1, 2) == 2524637896U);
  CHECK(random_bits(4294967295U, 123456789) == 2013426461U);
}
