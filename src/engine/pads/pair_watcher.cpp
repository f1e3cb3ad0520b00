#include "engine/pads/pair_watcher.hpp"

#include <algorithm>
#include <cmath>

namespace subpixel {

void PairWatcher::see(const PadReading& reading) {
  axes_.resize(reading.axes.size());
  for (size_t i = 0; i < axes_.size(); i++) {
    const AxisReading& axis = reading.axes[i];
    Seen seen = Seen::something_else;
    if (std::abs(axis.tilt) == 1) {
      seen = Seen::an_end;
    } else if (axis.tilt == 0 && !axis.is_hat) {
      seen = axes_[i] == Seen::only_zero ? Seen::only_zero : Seen::an_end_and_zero;
    }
    axes_[i] = std::max(axes_[i], seen);
  }
}

std::vector<int> PairWatcher::pairs() const {
  std::vector<int> found;
  // The first two axes are a stick. So are the next two, on a pad that has still more.
  const size_t lowest = axes_.size() < 6 ? 2 : 4;
  for (size_t end = axes_.size(); end >= lowest + 2; end -= 2) {
    const Seen most = std::max(axes_[end - 2], axes_[end - 1]);
    if (most == Seen::something_else) {
      break;
    }
    if (most == Seen::an_end_and_zero) {
      found.push_back(static_cast<int>(end) - 2);
    }
  }
  return found;
}

} // namespace subpixel
