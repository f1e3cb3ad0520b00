#include "labs/common/sampler.hpp"

#include <cmath>
#include <numbers>

#include "kernels/random.hpp"

namespace subpixel {
namespace {

constexpr float turn = 2 * std::numbers::pi_v<float>;

void go_by_angles(const Sampler& sampler, uint32_t index, Attempt& attempt) {
  const auto [u, v] = std::array{attempt.numbers[0], attempt.numbers[1]};
  if (sampler.method == SphereMethod::fibonacci) {
    attempt.point = fibonacci_point(index, static_cast<uint32_t>(sampler.count));
    const MapPlace place = on_equal_area_map(attempt.point);
    attempt.numbers = {place.north, place.east};
  } else {
    attempt.point =
        sampler.method == SphereMethod::polar ? sample_polar(u, v) : sample_arcsin(u, v);
  }
  const float ring = std::hypot(attempt.point.x, attempt.point.z);
  attempt.latitude = std::atan2(attempt.point.y, ring);
  attempt.longitude = attempt.numbers[1] * turn;

  if (sampler.has_negative_area) {
    attempt.latitude = latitude_from_negative_area(u);
    attempt.point = point_at(attempt.latitude, attempt.longitude);
    attempt.is_kept = !std::isnan(attempt.latitude);
  }
  if (sampler.has_sums) {
    attempt.point = point_at_with_sums(attempt.latitude, attempt.longitude);
  }
  attempt.raw = attempt.point;
}

} // namespace

Attempt Sampler::attempt(uint32_t index) const {
  Attempt result;
  auto& u = result.numbers;
  for (uint32_t i = 0; i < numbers_a_try(); i++) {
    u[i] = random_uniform(seed, index * numbers_a_try() + i);
  }
  if (goes_by_angles()) {
    go_by_angles(*this, index, result);
  } else if (method == SphereMethod::shell) {
    result.raw = in_cube(u[0], u[1], u[2], cube);
    result.is_kept = sample_shell(u[0], u[1], u[2], cube, tolerance, &result.point);
  } else if (method == SphereMethod::cube) {
    result.raw = in_cube(u[0], u[1], u[2], 1);
    result.point = sample_cube(u[0], u[1], u[2]);
  } else {
    result.raw = {gaussian(u[0], u[1]), gaussian(u[2], u[3]), gaussian(u[4], u[5])};
    result.point = sample_gaussian(u.data());
  }
  return result;
}

bool is_in_cap(const Point3& point) {
  return std::abs(point.y) > cap_height;
}

MapPlace on_equal_area_map(const Point3& point) {
  const float turns = std::atan2(point.z, point.x) / turn;
  return {.east = turns < 0 ? turns + 1 : turns, .north = (point.y + 1) / 2};
}

} // namespace subpixel
