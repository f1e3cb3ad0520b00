#include <algorithm>
#include <bit>
#include <utility>

#include "labs/sphere/counting.hpp"
#include "support/testing.hpp"

using namespace subpixel;
using Catch::Approx;

namespace {

sphere::Cloud cloud_of(const Sampler& sampler) {
  sphere::Cloud cloud;
  sample(sampler, cloud);
  return cloud;
}

// How many points the two put in different cells.
int disagreements(const sphere::Counts& one, const sphere::Counts& other) {
  int sum = 0;
  for (size_t cell = 0; cell < one.size(); cell++) {
    sum += std::abs(one[cell] - other.at(cell));
  }
  return sum / 2;
}

} // namespace

TEST_CASE("the bulk path gives the plain kernels' points, for every method and ragged count") {
  for (size_t method = 0; method < sphere_methods.size(); method++) {
    for (const int count : {1, 2, 3, 6, 5003}) {
      const Sampler sampler{static_cast<SphereMethod>(method), count, 4'000'000'000U + 7U * count};
      const sphere::Cloud cloud = cloud_of(sampler);
      REQUIRE(std::cmp_equal(cloud.size, count));

      uint32_t tries = 0;
      for (size_t index = 0; index < cloud.size; index++) {
        Attempt attempt = sampler.attempt(tries++);
        while (!attempt.is_kept) {
          attempt = sampler.attempt(tries++);
        }
        const auto [x, y, z] = cloud.at(index);
        const Point3 plain = attempt.point;
        CAPTURE(method, count, index);
        // Scaling a short Gaussian up to length 1 scales its rounding too.
        REQUIRE(length_of({x - plain.x, y - plain.y, z - plain.z}) <
                2e-6F / std::min(1.0F, length_of(attempt.raw)));
      }
      CHECK(cloud.tries == tries);
    }
  }
}

TEST_CASE("the bulk path's bits never change, because links hold seeds") {
  // The host and WebAssembly both run this, so they are held to the same value.
  uint32_t sum = 0;
  for (size_t method = 0; method < sphere_methods.size(); method++) {
    const sphere::Cloud cloud = cloud_of({static_cast<SphereMethod>(method), 1000, 1});
    for (size_t index = 0; index < cloud.size; index++) {
      for (const float value : {cloud.x[index], cloud.y[index], cloud.z[index]}) {
        sum = sum * 31 + std::bit_cast<uint32_t>(value);
      }
    }
  }
  CHECK(sum == 339395536U);
}

TEST_CASE("bulk counts agree with counting one point at a time") {
  const sphere::Cloud cloud = cloud_of({SphereMethod::cube, 20'003, 5});
  const Axes axes = Axes::turned(33, -58);
  sphere::Counts on_map(size_t{12} * 7);
  sphere::Counts in_view(size_t{2} * 40 * 40);
  int low = 0;
  for (size_t index = 0; index < cloud.size; index++) {
    const auto [east, north] = on_equal_area_map(cloud.at(index));
    on_map.at(static_cast<size_t>(north * 7) * 12 + static_cast<size_t>(east * 12))++;
    const Point3 seen = axes.seen(cloud.at(index));
    const auto pixel = [](float along) { return static_cast<size_t>(20 + 19 * along); };
    in_view.at((seen.z > 0 ? 0 : 1600) + pixel(-seen.y) * 40 + pixel(seen.x))++;
    low += cloud.y[index] <= 0.3F ? 1 : 0;
  }
  // A point within rounding of an edge may fall on either side.
  CHECK(disagreements(count_on_map(cloud, 12, 7), on_map) <= 1);
  CHECK(disagreements(count_in_view(cloud, axes, 19, 20), in_view) <= 1);
  CHECK(count_up_to(cloud, 0.3F) == low);
  CHECK(radii_of(cloud).max == Approx(1));
}

TEST_CASE("a cube from -1 to 1 thins the shell to 0.59 at the axes, and to 1.08 at the corners") {
  const sphere::Cloud cloud = cloud_of({SphereMethod::shell, 400'000, 3, 1});
  const float cosine = std::cos(15 * 3.14159265F / 180);
  int near_axes = 0;
  int near_corners = 0;
  for (size_t index = 0; index < cloud.size; index++) {
    const auto [x, y, z] = cloud.at(index);
    near_axes += std::max({std::abs(x), std::abs(y), std::abs(z)}) > cosine ? 1 : 0;
    near_corners += (std::abs(x) + std::abs(y) + std::abs(z)) / std::sqrt(3.0F) > cosine ? 1 : 0;
  }
  const double even_in_one_cap = 400'000 * (1 - cosine) / 2;
  CHECK(near_axes / (6 * even_in_one_cap) == Approx(0.59).margin(0.015));
  CHECK(near_corners / (8 * even_in_one_cap) == Approx(1.08).margin(0.015));
}
