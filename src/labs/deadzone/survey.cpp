#include "labs/deadzone/survey.hpp"

#include <algorithm>
#include <utility>

namespace subpixel::deadzone {
namespace {

// Past this the stick is being pushed, and inside it may be at rest.
constexpr double pushed_tilt = 0.2;
constexpr double furthest_rest = 0.26;

// Long enough to go round again, should the first lap have cut a corner.
constexpr int least_rim_frames = 240;
constexpr int settling_frames = 40;
constexpr int rest_frames = 120;

constexpr double steps_to_a_unit = 200;

} // namespace

void Survey::see(Point offset) {
  if (phase_ == Phase::rim) {
    see_rim(offset);
  } else if (phase_ == Phase::rest) {
    see_rest(offset);
  }
}

void Survey::see_rim(Point offset) {
  const Point before = std::exchange(previous_, offset);
  if (offset.length() < pushed_tilt) {
    return;
  }
  // A digital stick jumps an eighth of a turn at a time, along a straight side.
  const double turn = std::remainder(offset.angle() - before.angle(), 2 * pi);
  const bool has_jumped =
      before.length() >= pushed_tilt && std::abs(turn) > 0.3 && std::abs(turn) < 1;
  const int pieces = has_jumped ? 8 : 1;
  for (int piece = 1; piece <= pieces; piece++) {
    const Point place = before + (offset - before) * (static_cast<double>(piece) / pieces);
    const auto count = std::ssize(outline_);
    const auto step = std::lround(place.angle() / (2 * pi) * static_cast<double>(count));
    double& reach = outline_[static_cast<size_t>((step + count) % count)];
    reach = std::max(reach, place.length());
  }
  frames_++;
  if (progress() >= 1) {
    phase_ = Phase::rest;
    frames_ = 0;
  }
}

void Survey::see_rest(Point offset) {
  frames_ = offset.length() < furthest_rest ? frames_ + 1 : 0;
  furthest_at_rest_ = frames_ > settling_frames ? std::max(furthest_at_rest_, offset.length()) : 0;
  if (progress() >= 1) {
    phase_ = Phase::done;
  }
}

double Survey::progress() const {
  if (phase_ != Phase::rim) {
    return frames_ / double{settling_frames + rest_frames};
  }
  const auto unvisited = static_cast<double>(std::ranges::count(outline_, 0.0));
  return std::min(1 - unvisited / static_cast<double>(outline_.size()),
                  frames_ / double{least_rim_frames});
}

double Survey::shortest_reach() const {
  return std::ranges::min(outline_);
}

// A quarter more than was seen, because a stick comes to rest in a different place each time.
double Survey::suggested_inner() const {
  return std::max(std::ceil(1.25 * furthest_at_rest_ * steps_to_a_unit), 2.0) / steps_to_a_unit;
}

// A little less than was seen, because the outline holds each direction's best.
double Survey::suggested_outer() const {
  return std::floor(0.96 * shortest_reach() * steps_to_a_unit) / steps_to_a_unit;
}

} // namespace subpixel::deadzone
