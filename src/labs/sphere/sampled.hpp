// A sampler's points, and what has been worked out about them. Each result is a pass over up to a
// million points, so it is made when it is first wanted and then kept.
#pragma once

#include <utility>

#include "labs/sphere/counting.hpp"
#include "labs/sphere/statistics.hpp"

namespace subpixel::sphere {

class Sampled {
public:
  // Does nothing if the sampler is the same as last time.
  void sample(const Sampler& sampler);

  [[nodiscard]] const Sampler& sampler() const {
    return sampler_;
  }
  [[nodiscard]] const Cloud& cloud() const {
    return cloud_;
  }
  [[nodiscard]] double acceptance() const {
    return static_cast<double>(cloud_.size) / cloud_.tries;
  }
  [[nodiscard]] bool has_given_up() const {
    return sampler_.method == SphereMethod::shell && std::cmp_less(cloud_.size, sampler_.count);
  }

  [[nodiscard]] const Statistics& statistics() const;
  [[nodiscard]] const Histogram& histogram() const;
  [[nodiscard]] double share_between(Range latitudes) const;
  [[nodiscard]] const Counts& map(int columns, int rows) const;

private:
  struct Results {
    std::optional<Statistics> statistics;
    std::optional<Histogram> histogram;
    std::optional<double> band_share;
    Range band;
    Counts map;
  };

  Sampler sampler_;
  Cloud cloud_;
  mutable Results results_;
};

} // namespace subpixel::sphere
