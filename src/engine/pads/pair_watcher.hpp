// On Linux and ChromeOS an unmapped pad's hat comes as two axes, after the others. It is told from
// a stick because both only ever read -1, 0 and 1, and from two triggers because it comes back to
// 0.
#pragma once

#include "engine/pads/reading.hpp"

namespace subpixel {

class PairWatcher {
public:
  void see(const PadReading& reading);

  // The first axis of each pair that has been found.
  [[nodiscard]] std::vector<int> pairs() const;

private:
  enum class Seen : uint8_t { only_zero, an_end, an_end_and_zero, something_else };

  std::vector<Seen> axes_;
};

} // namespace subpixel
