// A set of points, kept as three arrays so that four can be worked on at once.
#pragma once

#include <vector>

#include "labs/common/sampler.hpp"

namespace subpixel::sphere {

struct Cloud {
  // Each has room for a few more than `size`.
  std::vector<float> x;
  std::vector<float> y;
  std::vector<float> z;
  size_t size = 0;
  uint32_t tries = 0; // more than the points, where some were rejected

  [[nodiscard]] Point3 at(size_t index) const {
    return {x[index], y[index], z[index]};
  }
};

// The points of Sampler::attempt, to within rounding. The cloud's memory is used again.
// Rejection gives up, with fewer points than were wanted, once it has had `least_tries` and kept
// under one in `most_tries_a_point`.
void sample(const Sampler& sampler, Cloud& cloud);

constexpr uint32_t least_tries = 20'000;
constexpr uint32_t most_tries_a_point = 100;

} // namespace subpixel::sphere
