#include "labs/deadzone/course.hpp"

#include <array>

namespace subpixel::deadzone {

void Course::step(Point push) {
  // It leaves by one side and comes back by the other, so that it never stops creeping.
  const Point moved = ball_ + push * top_speed;
  ball_ = {std::remainder(moved.x, 2 * half_size.x), std::remainder(moved.y, 2 * half_size.y)};
  distance_ += push.length() * top_speed;

  const bool is_parking = (ball_ - ring()).length() < ring_radius && push == Point{};
  frames_in_ring_ = is_parking ? frames_in_ring_ + 1 : 0;
  if (frames_in_ring_ == frames_to_park) {
    frames_in_ring_ = 0;
    parked_++;
  }
}

// The ways between them are level, shallow, steep and short, to show up each kind of deadzone.
Point Course::ring() const {
  constexpr auto rings =
      std::to_array<Point>({{-36, 40}, {36, 40}, {-36, 24}, {-20, -52}, {-8, -46}, {34, -20}});
  return rings[static_cast<size_t>(parked_) % rings.size()];
}

} // namespace subpixel::deadzone
