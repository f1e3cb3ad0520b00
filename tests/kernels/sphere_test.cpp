#include "kernels/sphere.hpp"

#include "kernels/random.hpp"
#include "support/testing.hpp"

using namespace subpixel;
using Catch::Approx;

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
    REQUIRE(length_of(sample_cube(u, v, 0.3F)) == Approx(1));
    if (Point3 point{}; sample_shell(u, v, random_uniform(7, n + 2), 1.1F, 0.1F, &point)) {
      REQUIRE(length_of(point) == Approx(1));
    }
  }
}

TEST_CASE("Gaussians have the bell curve's shares") {
  int within_one = 0;
  int above_two = 0;
  for (uint32_t n = 0; n < 100'000; n++) {
    const float value = gaussian(random_uniform(2, 2 * n), random_uniform(2, 2 * n + 1));
    within_one += std::abs(value) < 1 ? 1 : 0;
    above_two += value > 2 ? 1 : 0;
  }
  CHECK(within_one == Approx(68'269).margin(450));
  CHECK(above_two == Approx(2'275).margin(150));
}

TEST_CASE("the lattice keeps its points apart") {
  constexpr uint32_t count = 300;
  float closest = 2;
  for (uint32_t i = 0; i < count; i++) {
    for (uint32_t j = 0; j < i; j++) {
      const Point3 a = fibonacci_point(i, count);
      const Point3 b = fibonacci_point(j, count);
      closest = std::min(closest, length_of({a.x - b.x, a.y - b.y, a.z - b.z}));
    }
  }
  CHECK(closest > 3 / std::sqrt(count));
}

TEST_CASE("the generator never changes, because links hold seeds") {
  // Worked out apart from this code, in arbitrary-precision integers.
  CHECK(random_bits(0, 0) == 1095957661U);
  CHECK(random_bits(1, 2) == 2524637896U);
  CHECK(random_bits(4294967295U, 123456789) == 2013426461U);
}
