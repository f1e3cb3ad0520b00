// "Press the input for…": finds what the player moves, from wherever each input happens to rest.
#pragma once

#include <optional>

#include "engine/pads/profile.hpp"

namespace subpixel {

class Capture {
public:
  explicit Capture(PadReading at_rest);

  void see(const PadReading& reading);

  // Its kind is none until something is pressed. It may be corrected until the release.
  [[nodiscard]] const Binding& binding() const {
    return binding_;
  }
  [[nodiscard]] bool is_released() const;

private:
  [[nodiscard]] Binding find_press(const PadReading& reading);
  [[nodiscard]] bool is_back(const PadReading& reading) const;
  void correct_axis(const AxisReading& axis);

  PadReading at_rest_;
  Binding binding_;
  int polls_at_rest_ = 0;
  int polls_at_far_end_ = 0;
};

} // namespace subpixel
