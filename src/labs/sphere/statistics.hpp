// Is a cloud spread evenly? Counts over regions of equal area, and a chi-square test on them.
#pragma once

#include <array>
#include <optional>

#include "labs/sphere/cloud.hpp"

namespace subpixel::sphere {

// An even sampler is called uneven about this often.
constexpr double false_alarm_rate = 0.001;

// Enough for 4 × 4 cells that expect ten points each.
constexpr int fewest_points_to_test = 160;

enum class Verdict : uint8_t { uniform, not_uniform, too_few, not_random, off_sphere };

// In the order of Verdict.
inline constexpr auto verdicts = std::to_array<Option>({
    {"uniform", tr("sphere.verdicts.uniform")},
    {"not-uniform", tr("sphere.verdicts.notUniform")},
    {"too-few", tr("sphere.verdicts.tooFew")},
    {"not-random", tr("sphere.verdicts.notRandom")},
    {"off-sphere", tr("sphere.verdicts.offSphere")},
});

struct Statistics {
  Verdict verdict = Verdict::too_few;
  // These are NaN where there is nothing to measure.
  double cap_share = 0;
  Range radii;
  double chi_square = 0;
  // The chance that an even, random sampler looks at least this uneven.
  double p_value = 0;
  int cell_count = 0;

  // Empty where the test cannot say.
  [[nodiscard]] std::optional<bool> is_uniform() const;
};

[[nodiscard]] Statistics measure(const Cloud& cloud, bool is_random);

// Of the points between two latitudes, in degrees, and of the area. NaN for an empty cloud.
[[nodiscard]] double share_of_points(const Cloud& cloud, Range latitudes);
[[nodiscard]] double share_of_area(Range latitudes);

// The share of the points in each 10° of latitude, from the south.
using Histogram = std::array<double, 18>;
[[nodiscard]] Histogram histogram_of(const Cloud& cloud);

// The chance that a chi-square variable exceeds `statistic`.
[[nodiscard]] double chi_square_tail(double statistic, int degrees_of_freedom);

} // namespace subpixel::sphere
