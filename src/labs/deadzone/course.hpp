// A ball steered by the stick, and rings to park it in. Places are pixels from the field's middle.
#pragma once

#include "labs/common/plane.hpp"

namespace subpixel::deadzone {

class Course {
public:
  static constexpr double top_speed = 2; // pixels a frame
  static constexpr Point half_size{53, 72};
  static constexpr double ring_radius = 5;
  static constexpr int frames_to_park = 45;

  // `push` is at most 1 long.
  void step(Point push);

  [[nodiscard]] Point ball() const {
    return ball_;
  }
  [[nodiscard]] Point ring() const;
  [[nodiscard]] int frames_in_ring() const {
    return frames_in_ring_;
  }
  [[nodiscard]] int parked() const {
    return parked_;
  }
  [[nodiscard]] double distance() const {
    return distance_;
  }

private:
  Point ball_;
  int frames_in_ring_ = 0;
  int parked_ = 0;
  double distance_ = 0;
};

} // namespace subpixel::deadzone
