// Lets a real stick set the parameters sx and sy. A stick that is left alone gives way to values
// that are typed, dragged or linked to, until it is moved.
#pragma once

#include <array>
#include <optional>

#include "engine/session.hpp"

namespace subpixel {

class StickFollower {
public:
  // `pad` may be null. With `is_stepping`, the session is about to go on a frame while paused.
  void follow(Session& session, const Controller* pad, bool is_stepping);

  [[nodiscard]] bool is_following() const {
    return is_following_;
  }

private:
  using StickValue = std::array<int, 2>;

  // Where the stick was when it last set the parameters, or when it arrived.
  std::optional<StickValue> anchor_;
  bool is_following_ = false;
  bool was_playing_ = false;
  // Pausing keeps the values, so that they can be read with the thumb off the stick.
  bool waits_for_release_ = false;
};

} // namespace subpixel
