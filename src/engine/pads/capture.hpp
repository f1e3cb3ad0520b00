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
  // Many axes read exactly 0 until they are first used, wherever they really rest.
  [[nodiscard]] bool was_unused(int axis) const;
  [[nodiscard]] bool may_be_waking(const Binding& binding, const PadReading& reading) const;
  void take(const Binding& binding, const PadReading& reading);
  void correct_axis(const AxisReading& axis);

  PadReading at_rest_;
  Binding binding_;
  int polls_at_rest_ = 0;
  // Of an axis that was unused: its first tilt, its highest, and where it has lately stood still.
  double first_tilt_ = 0;
  double highest_tilt_ = 0;
  double still_tilt_ = 0;
  bool has_been_between_ = false;
};

} // namespace subpixel
