#include "labs/spawn/round.hpp"

#include <algorithm>

namespace subpixel::spawn {
namespace {

// From the start of a round to its end, in frames.
constexpr Range time_between{120, 55};
constexpr Range flight_time{600, 440};

// The lattice's points are taken out of order, or they would climb from the south. Its count is a
// prime, so any stride comes to them all.
uint32_t lattice_index(const Sampler& sampler, uint32_t tries) {
  const uint32_t stride = 23 + sampler.seed % 44;
  return tries * stride % static_cast<uint32_t>(sampler.count);
}

bool is_in_sight(const Foe& foe, const Axes& axes) {
  // A near enemy is a larger target.
  const double reach = to_radians(Round::sight_angle) + enemy_radius / foe.distance();
  return foe.fate == Fate::coming && -dot(foe.place(), axes.out) / foe.distance() > std::cos(reach);
}

} // namespace

Point3 Foe::place() const {
  const auto along = [this](int axis) {
    return static_cast<float>(fix_to_decimal(enemy.place[axis]));
  };
  return {along(0), along(1), along(2)};
}

Aim Aim::toward(const Point3& place) {
  return {to_degrees(std::atan2(place.z, place.x)),
          to_degrees(std::atan2(place.y, std::hypot(place.x, place.z)))};
}

Aim Aim::turn_toward(const Point3& place) const {
  const Aim wanted = toward(place);
  return {std::remainder(wanted.yaw - yaw, 360), wanted.pitch - pitch};
}

Axes Aim::axes() const {
  return Axes::turned(yaw + 90, -pitch);
}

void Round::step(Point push, bool fires) {
  aim_ = {std::remainder(aim_.yaw + push.x * turn_speed, 360),
          std::clamp(aim_.pitch + push.y * turn_speed, -90.0, 90.0)};
  if (frame_ >= next_spawn_) {
    spawn();
  }
  frame_++;
  for (Foe& foe : foes_) {
    if (foe.fate != Fate::coming) {
      continue;
    }
    move_enemy(&foe.enemy);
    if (has_arrived(foe.enemy)) {
      foe.fate = Fate::arrived;
      foe.end_frame = frame_;
      streak_ = 1;
    }
  }
  shoot(fires);
}

void Round::spawn() {
  Attempt attempt{.is_kept = false};
  while (!attempt.is_kept) {
    const bool is_lattice = sampler_.method == SphereMethod::fibonacci;
    attempt = sampler_.attempt(is_lattice ? lattice_index(sampler_, tries_) : tries_);
    tries_++;
  }
  const auto by_now = [this](Range range) {
    return static_cast<int>(std::lround(std::lerp(range.min, range.max, progress())));
  };
  foes_.push_back({attempt.point, spawn_enemy(attempt.point, by_now(flight_time))});
  next_spawn_ = frame_ + by_now(time_between);
}

void Round::shoot(bool fires) {
  // The first in the list has been coming longest, and is nearest.
  const Axes axes = aim_.axes();
  const auto target =
      std::ranges::find_if(foes_, [&axes](const Foe& foe) { return is_in_sight(foe, axes); });
  lock_ = target == foes_.end() ? 0 : lock_ + 1;
  since_shot_++;
  if (since_shot_ < frames_to_reload || (!fires && lock_ < frames_to_lock)) {
    return;
  }

  since_shot_ = 0;
  lock_ = 0;
  if (target == foes_.end()) {
    streak_ = 1;
    return;
  }
  // The further out it is caught, the more it is worth.
  target->points = (1 + static_cast<int>(target->distance() / 50)) * 10 * streak_;
  target->fate = Fate::shot;
  target->end_frame = frame_;
  score_ += target->points;
  streak_ = std::min(streak_ + 1, most_streak);
}

const Foe* Round::nearest() const {
  const auto found = std::ranges::find(foes_, Fate::coming, &Foe::fate);
  return found == foes_.end() ? nullptr : &*found;
}

Tally Round::tally(bool of_caps) const {
  Tally tally;
  for (const Foe& foe : foes_) {
    if (is_in_cap(foe.direction) == of_caps) {
      tally.enemies++;
      tally.shot += foe.fate == Fate::shot ? 1 : 0;
      tally.arrived += foe.fate == Fate::arrived ? 1 : 0;
    }
  }
  return tally;
}

} // namespace subpixel::spawn
