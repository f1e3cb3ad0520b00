#include "engine/stick_follower.hpp"

#include <cmath>

namespace subpixel {
namespace {

// In stick values.
constexpr double most_drift = 20;
constexpr double most_noise = 10;

} // namespace

void StickFollower::follow(Session& session, const Controller* pad, bool is_stepping) {
  const Values& values = session.timeline().start_values();
  is_following_ = is_following_ && anchor_ == StickValue{values.whole("sx"), values.whole("sy")};
  if (pad == nullptr) {
    // A pad that is pulled out lets go of the stick.
    if (is_following_) {
      session.change({{"sx", "0"}, {"sy", "0"}});
    }
    *this = {};
    return;
  }

  const Direction stick = pad->stick();
  const StickValue now{static_cast<int>(std::lround(stick.x * InputFrame::stick_limit)),
                       static_cast<int>(std::lround(-stick.y * InputFrame::stick_limit))};
  const bool is_at_rest = std::hypot(now[0], now[1]) <= most_drift;
  const bool is_playing = session.is_playing();
  const bool has_paused = was_playing_ && !is_playing && is_following_;
  was_playing_ = is_playing;
  if ((has_paused || waits_for_release_) && !is_playing && !is_stepping) {
    // It has been let go once it is near the centre and has stopped.
    waits_for_release_ = !is_at_rest || anchor_ != now;
    is_following_ = false;
    anchor_ = now;
    return;
  }
  waits_for_release_ = false;

  const StickValue before = anchor_.value_or(is_at_rest ? now : StickValue{});
  const bool is_moved = std::hypot(now[0] - before[0], now[1] - before[1]) > most_noise ||
                        std::hypot(stick.x, stick.y) > RawInput::deliberate_tilt;
  is_following_ = is_following_ || is_moved;
  anchor_ = is_following_ ? now : before;
  if (is_following_) {
    session.change({number_edit("sx", now[0]), number_edit("sy", now[1])});
  }
}

} // namespace subpixel
