#include "labs/disc/scatter.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "kernels/random.hpp"

namespace subpixel::disc {

void Scatter::sample(const Recipe& recipe) {
  if (recipe == recipe_) {
    return;
  }
  recipe_ = recipe;
  cells_.assign(size_t{side} * side, 0);
  inside_.assign(radius_steps + 1, 0);
  const auto bin_of = [](float share, int bins) {
    return static_cast<size_t>(
        std::clamp(static_cast<int>(share * static_cast<float>(bins)), 0, bins - 1));
  };

  int kept = 0;
  for (tries_ = 0; kept < recipe.count; tries_++) {
    // Links hold seeds, so each try must go on having these two numbers.
    const float u = random_uniform(recipe.seed, 2 * static_cast<uint32_t>(tries_));
    const float v = random_uniform(recipe.seed, 2 * static_cast<uint32_t>(tries_) + 1);
    Point2 point{};
    bool is_kept = true;
    if (recipe.written) {
      const std::vector<double> at = recipe.written({1.0 * recipe.seed, 1.0 * tries_});
      if (at.size() != 2) {
        kept++;
        continue;
      }
      point = {static_cast<float>(std::clamp(at[0], -2.0, 2.0)),
               static_cast<float>(std::clamp(at[1], -2.0, 2.0))};
    } else if (recipe.method == Method::rejection) {
      is_kept = disc_rejection(u, v, &point);
    } else {
      point = recipe.method == Method::naive ? disc_naive(u, v) : disc_sqrt(u, v);
    }
    cells_[bin_of((1 - point.y) / 2, side) * side + bin_of((1 + point.x) / 2, side)]++;
    if (is_kept) {
      kept++;
      inside_[1 + bin_of(std::sqrt(point.x * point.x + point.y * point.y), radius_steps)]++;
    }
  }
  std::partial_sum(inside_.begin(), inside_.end(), inside_.begin());
}

double Scatter::share_between(Range radii) const {
  const auto inside = [this](double radius) {
    return inside_[static_cast<size_t>(std::lround(radius * radius_steps))];
  };
  return (inside(radii.max) - inside(radii.min)) / static_cast<double>(recipe_.count);
}

} // namespace subpixel::disc
