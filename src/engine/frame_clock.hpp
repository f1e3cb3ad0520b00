// Turns the display's frames, at whatever rate they come, into the GBA's.
#pragma once

#include <algorithm>

namespace subpixel {

class FrameClock {
public:
  // 16,777,216 cycles a second and 280,896 a frame: 59.7275 Hz.
  static constexpr double frames_per_second = 16'777'216.0 / 280'896.0;

  // Time past this is dropped, so that a stalled page does not race to catch up.
  static constexpr double longest_gap_ms = 100;

  // How many GBA frames begin within this much more time.
  [[nodiscard]] int advance(double elapsed_ms) {
    frames_owed_ += std::clamp(elapsed_ms, 0.0, longest_gap_ms) * frames_per_second / 1000;
    const int frames = static_cast<int>(frames_owed_);
    frames_owed_ -= frames;
    return frames;
  }

private:
  double frames_owed_ = 0;
};

} // namespace subpixel
