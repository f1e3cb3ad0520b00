// Is a cloud spread evenly? Counts over regions of equal area, and a chi-square test on them.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "kernels/sphere.hpp"

namespace subpixel::sphere {

// An even sampler is called uneven about this often.
constexpr double false_alarm_rate = 0.001;

// Enough for 4 × 4 cells that expect ten points each.
constexpr int fewest_points_to_test = 160;

struct Statistics {
  static constexpr size_t band_count = 12;

  double cap_share = 0;
  // The share of the points in each band of equal area, from south to north.
  std::array<double, band_count> band_shares{};
  // The chance that an even sampler looks at least this uneven. Empty with too few points.
  std::optional<double> p_value;

  [[nodiscard]] std::optional<bool> is_uniform() const {
    return p_value ? std::optional(*p_value >= false_alarm_rate) : std::nullopt;
  }
};

[[nodiscard]] Statistics measure(std::span<const Point3> points);

// The chance that a chi-square variable exceeds `statistic`.
[[nodiscard]] double chi_square_tail(double statistic, int degrees_of_freedom);

} // namespace subpixel::sphere
