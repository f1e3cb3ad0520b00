// What every test file needs.
#pragma once

#include <cmath>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include <catch_amalgamated.hpp>

namespace subpixel::testing {

// The same cases on every machine, which the standard distributions do not promise.
class Dice {
public:
  explicit Dice(uint32_t seed) : generator_(seed) {}

  // Both ends are included.
  int between(int low, int high) {
    const auto span = static_cast<uint64_t>(int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<int64_t>(generator_() % span));
  }

private:
  std::mt19937 generator_;
};

// Exact division that rounds toward minus infinity. `divisor` is positive.
inline int64_t floor_divide(int64_t dividend, int64_t divisor) {
  return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

} // namespace subpixel::testing
