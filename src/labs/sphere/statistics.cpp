#include "labs/sphere/statistics.hpp"

#include <algorithm>
#include <cmath>

#include "kernels/angle.hpp"
#include "labs/sphere/counting.hpp"

namespace subpixel::sphere {
namespace {

double share_below(const Cloud& cloud, double latitude) {
  if (std::abs(latitude) >= 90) {
    return latitude > 0 ? 1 : 0;
  }
  const int count = count_up_to(cloud, static_cast<float>(std::sin(to_radians(latitude))));
  return count / static_cast<double>(cloud.size);
}

void test_cells(const Cloud& cloud, Statistics& statistics) {
  constexpr double wanted_per_cell = 10;
  constexpr int most_cells_a_side = 12;
  const auto count = static_cast<double>(cloud.size);
  const int side =
      std::min(static_cast<int>(std::sqrt(count / wanted_per_cell)), most_cells_a_side);

  statistics.cell_count = side * side;
  statistics.chi_square = 0;
  const double expected = count / statistics.cell_count;
  for (const int observed : count_on_map(cloud, side, side)) {
    statistics.chi_square += (observed - expected) * (observed - expected) / expected;
  }
  statistics.p_value = chi_square_tail(statistics.chi_square, statistics.cell_count - 1);
}

} // namespace

std::optional<bool> Statistics::is_uniform() const {
  if (verdict == Verdict::too_few || verdict == Verdict::not_random) {
    return std::nullopt;
  }
  return verdict == Verdict::uniform;
}

Statistics measure(const Cloud& cloud, bool is_random) {
  Statistics statistics{Verdict::too_few, NAN, {NAN, NAN}, NAN, NAN};
  if (cloud.size == 0) {
    return statistics;
  }
  const int between_caps = count_up_to(cloud, cap_height) - count_up_to(cloud, -cap_height);
  const auto count = static_cast<double>(cloud.size);
  statistics.cap_share = (count - between_caps) / count;
  statistics.radii = radii_of(cloud);

  if (statistics.radii.min < 0.999 || statistics.radii.max > 1.001) {
    statistics.verdict = Verdict::off_sphere;
    return statistics;
  }
  if (cloud.size >= fewest_points_to_test) {
    test_cells(cloud, statistics);
    statistics.verdict =
        statistics.p_value >= false_alarm_rate ? Verdict::uniform : Verdict::not_uniform;
  }
  if (!is_random) {
    statistics.verdict = Verdict::not_random;
  }
  return statistics;
}

double share_of_points(const Cloud& cloud, Range latitudes) {
  return cloud.size == 0 ? NAN
                         : share_below(cloud, latitudes.max) - share_below(cloud, latitudes.min);
}

double share_of_area(Range latitudes) {
  return (std::sin(to_radians(latitudes.max)) - std::sin(to_radians(latitudes.min))) / 2;
}

Histogram histogram_of(const Cloud& cloud) {
  Histogram shares{};
  double below = 0;
  for (size_t bin = 0; bin < shares.size() && cloud.size > 0; bin++) {
    shares[bin] = share_below(cloud, 10 * static_cast<double>(bin) - 80) - below;
    below += shares[bin];
  }
  return shares;
}

// Starts from the closed form for one or two degrees of freedom; each two more add one term.
double chi_square_tail(double statistic, int degrees_of_freedom) {
  const double half = statistic / 2;
  const bool is_odd = degrees_of_freedom % 2 == 1;
  double tail = is_odd ? std::erfc(std::sqrt(half)) : std::exp(-half);
  double term = std::exp(-half) * (is_odd ? 2 * std::sqrt(half / pi) : half);
  for (int reached = is_odd ? 1 : 2; reached < degrees_of_freedom; reached += 2) {
    tail += term;
    term *= half / (reached / 2.0 + 1);
  }
  return std::min(tail, 1.0);
}

} // namespace subpixel::sphere
