// One method's points in the disc, kept as what the lab needs of them.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/code_runner.hpp"
#include "engine/parameter.hpp"
#include "kernels/disc.hpp"

namespace subpixel::disc {

enum class Method : uint8_t { naive, sqrt, rejection };

inline constexpr auto methods = std::to_array<Option>({
    {"naive", tr("disc.methods.naive")},
    {"sqrt", tr("disc.methods.sqrt")},
    {"rejection", tr("disc.methods.rejection")},
});

struct Recipe {
  Method method = Method::naive;
  int count = 0;
  uint32_t seed = 0;
  // In place of the method.
  WrittenFunction written;

  bool operator==(const Recipe&) const = default;
};

class Scatter {
public:
  // The counts are of a square this many cells wide around the disc. Both sizes that the disc is
  // drawn at divide it.
  static constexpr int side = 148;
  static constexpr size_t ring_count = 10;

  // Does nothing if the recipe is the same as last time.
  void sample(const Recipe& recipe);

  [[nodiscard]] int count() const {
    return recipe_.count;
  }
  [[nodiscard]] double acceptance() const {
    return static_cast<double>(recipe_.count) / tries_;
  }
  // Row by row from the top. Rejected tries are counted too, in the corners.
  [[nodiscard]] int count_at(int column, int row) const {
    return cells_[static_cast<size_t>(row) * side + static_cast<size_t>(column)];
  }
  // Of the points with min ≤ r < max. Both are taken to the nearest 1/20000.
  [[nodiscard]] double share_between(Range radii) const;

private:
  static constexpr int radius_steps = 20'000;

  Recipe recipe_;
  int tries_ = 0;
  std::vector<int> cells_;
  // How many points are inside each step of radius.
  std::vector<int> inside_;
};

} // namespace subpixel::disc
