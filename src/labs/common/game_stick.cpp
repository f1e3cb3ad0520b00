#include "labs/common/game_stick.hpp"

#include <algorithm>
#include <numbers>

#include "kernels/random.hpp"

namespace subpixel {
namespace {

using std::numbers::sqrt2;

constexpr double limit = InputFrame::stick_limit;

// Null for the two that are not real controllers.
const MeasuredStick* facts_of(StickKind kind) {
  const auto found = std::ranges::find(measured_sticks, kind, &MeasuredStick::kind);
  return kind == StickKind::none || found == measured_sticks.end() ? nullptr : &*found;
}

// A D-pad takes the nearest of eight directions, once it is pushed far enough.
Point on_dpad(Point thumb) {
  if (thumb.length() < limit / 3) {
    return {};
  }
  const Point way = Point::polar(std::round(thumb.angle() / (pi / 4)) * (pi / 4), 1);
  return Point{std::round(way.x), std::round(way.y)} * limit;
}

// The sizes are an illustration: within three units, and "slightly".
Point wobble(const MeasuredStick& facts, Point place, int landing) {
  const auto error = [landing](uint32_t seed) {
    return 2.5 * (random_uniform(seed, static_cast<uint32_t>(landing)) - 0.5);
  };
  const double lean = 1.5 * facts.lean * std::pow(std::sin(2 * place.angle()), 2);
  return {error(1) + std::copysign(1, place.x) * lean, error(2) - std::copysign(1, place.y) * lean};
}

} // namespace

double GameStick::reach(double angle) const {
  const MeasuredStick* facts = facts_of(kind);
  const double diagonal = facts != nullptr ? facts->diagonal : radius / sqrt2;
  if (kind == StickKind::remote) {
    return octagon_reach(angle, limit, limit);
  }

  double plain = radius;
  if (facts != nullptr) {
    // Every stick reads 127 before it touches the gate.
    const double side = std::max(diagonal * sqrt2, limit + 1);
    plain = facts->is_octagonal
                ? octagon_reach(angle, side, diagonal)
                : std::lerp(diagonal * sqrt2, side, std::pow(std::cos(2 * angle), 2));
  }
  constexpr double notch_width = to_radians(15);
  const double depth = std::clamp(mechanism_limit - diagonal, 0.0, notch) * sqrt2;
  return plain + depth * std::max(0.0, 1 - (pi / 4 - off_axis(angle)) / notch_width);
}

Point GameStick::rim(double angle) const {
  return Point::polar(angle, reach(angle)) - Point{0, kind == StickKind::remote ? 0 : shift};
}

StickValue GameStick::read(Point thumb, int landing, int n) const {
  Point place = thumb;
  if (kind == StickKind::remote) {
    place = on_dpad(thumb);
  } else {
    const double furthest = reach(thumb.angle());
    const MeasuredStick* facts = facts_of(kind);
    if (kind != StickKind::none && thumb.length() >= furthest) {
      place = thumb * (furthest / thumb.length());
      if (has_wobble && facts != nullptr && facts->is_octagonal) {
        place = place + wobble(*facts, place, landing);
      }
    }
    place = place - Point{0, shift} + flaws.error(n);
  }
  return {reported(place.x), reported(place.y)};
}

StickValue GameStick::pushed(double angle) const {
  const Point place = kind == StickKind::remote ? on_dpad(rim(angle)) : rim(angle);
  return {reported(place.x), reported(place.y)};
}

int GameStick::reported(double value) const {
  const MeasuredStick* facts = facts_of(kind);
  if (has_steps && facts != nullptr && facts->is_coarse) {
    constexpr double mean_jump = 2.5;
    value = std::trunc(std::round(value / mean_jump) * mean_jump);
  }
  return static_cast<int>(std::lround(std::clamp(value, -limit, limit)));
}

Edits nudged_stick(const Values& values, Direction direction, int frames_held) {
  if (!repeats_now(frames_held)) {
    return {};
  }
  const int stride = frames_held < 40 ? 1 : 4;
  return {values.clamped_edit("sx", values.number("sx") + std::round(direction.x) * stride),
          values.clamped_edit("sy", values.number("sy") - std::round(direction.y) * stride)};
}

} // namespace subpixel
