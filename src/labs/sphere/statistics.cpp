#include "labs/sphere/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "labs/sphere/cloud.hpp"

namespace subpixel::sphere {
namespace {

size_t bin_of(float share, size_t bins) {
  return std::min(static_cast<size_t>(share * static_cast<float>(bins)), bins - 1);
}

double p_value_of(std::span<const Point3> points) {
  constexpr double wanted_per_cell = 10;
  constexpr size_t most_cells_a_side = 12;
  const auto count = static_cast<double>(points.size());
  const size_t side =
      std::min(static_cast<size_t>(std::sqrt(count / wanted_per_cell)), most_cells_a_side);

  std::vector<int> cells(side * side);
  for (const Point3& point : points) {
    const MapPlace place = on_equal_area_map(point);
    cells[bin_of(place.north, side) * side + bin_of(place.east, side)]++;
  }

  const double expected = count / static_cast<double>(cells.size());
  double statistic = 0;
  for (const int observed : cells) {
    statistic += (observed - expected) * (observed - expected) / expected;
  }
  return chi_square_tail(statistic, static_cast<int>(cells.size()) - 1);
}

} // namespace

Statistics measure(std::span<const Point3> points) {
  int in_caps = 0;
  std::array<int, Statistics::band_count> in_band{};
  for (const Point3& point : points) {
    in_caps += is_in_cap(point) ? 1 : 0;
    in_band[bin_of((point.y + 1) / 2, in_band.size())]++;
  }

  const auto count = static_cast<double>(points.size());
  Statistics statistics{.cap_share = in_caps / count};
  for (size_t band = 0; band < in_band.size(); band++) {
    statistics.band_shares[band] = in_band[band] / count;
  }
  if (points.size() >= fewest_points_to_test) {
    statistics.p_value = p_value_of(points);
  }
  return statistics;
}

// Starts from the closed form for one or two degrees of freedom; each two more add one term.
double chi_square_tail(double statistic, int degrees_of_freedom) {
  const double half = statistic / 2;
  const bool is_odd = degrees_of_freedom % 2 == 1;
  double tail = is_odd ? std::erfc(std::sqrt(half)) : std::exp(-half);
  double term = std::exp(-half) * (is_odd ? 2 * std::sqrt(half / std::numbers::pi) : half);
  for (int reached = is_odd ? 1 : 2; reached < degrees_of_freedom; reached += 2) {
    tail += term;
    term *= half / (reached / 2.0 + 1);
  }
  return std::min(tail, 1.0);
}

} // namespace subpixel::sphere
