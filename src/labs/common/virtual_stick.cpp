#include "labs/common/virtual_stick.hpp"

#include <algorithm>
#include <numbers>

namespace subpixel {

VirtualStick::VirtualStick(const Values& values, double reach, double lean)
    : gate_(values.choice<GateShape>("gate")), reach_(reach), lean_(lean),
      flaws_(Flaws::from(values)) {}

Point VirtualStick::read(const InputFrame& input, Point automatic, int frame) {
  follow_keys(input.direction());
  const Point held{input.raw.stick().x, -input.raw.stick().y};
  if (input.raw.source == RawInput::Source::pad) {
    return held * 0.5;
  }

  Point thumb = key_thumb_ == Point{} ? automatic : key_thumb_;
  if (input.raw.source == RawInput::Source::pointer && held != Point{}) {
    thumb = held * (0.5 / reach_);
  }
  const double tilt = std::min(thumb.length(), gate_at(thumb.angle()));
  const Point offset = Point::polar(thumb.angle(), tilt * reach_) + flaws_.error(frame);
  return {std::clamp(offset.x, -0.5, 0.5), std::clamp(offset.y, -0.5, 0.5)};
}

Point VirtualStick::rim(double angle) const {
  return Point::polar(angle, gate_at(angle) * reach_) + Flaws{flaws_.drift}.error(0);
}

double VirtualStick::gate_at(double angle) const {
  if (gate_ == GateShape::round) {
    return 1;
  }
  return octagon_reach(angle, 1, gate_ == GateShape::square ? 1 : 1 / std::numbers::sqrt2);
}

// A key leans the stick slowly, so that small tilts can be had. It springs back faster.
void VirtualStick::follow_keys(Direction keys) {
  const auto approach = [this](double now, double wanted) {
    const double most = std::abs(wanted) > 0 ? lean_ : 6 * lean_;
    return now + std::clamp(wanted - now, -most, most);
  };
  key_thumb_ = {approach(key_thumb_.x, keys.x), approach(key_thumb_.y, -keys.y)};
}

} // namespace subpixel
