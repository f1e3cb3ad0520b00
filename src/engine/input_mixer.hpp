// Makes one input frame of the page's keys, the pointer and the real controllers, in the way that
// the open lab wants them.
#pragma once

#include <optional>

#include "engine/stick_follower.hpp"

namespace subpixel {

class InputMixer {
public:
  explicit InputMixer(Session& session) : session_(session) {}

  // `on_page` is what the keyboard, the touch keys and the pointer are doing. Where the stick is a
  // pair of parameters, this also sets them.
  [[nodiscard]] InputFrame mix(const InputFrame& on_page, bool is_stepping = false);

  // Of the pad that the last frame took its stick from. Empty for the virtual pad.
  [[nodiscard]] std::optional<int> slot_in_use() const {
    return slot_in_use_;
  }
  // Every key that is held on a pad, whether or not the lab takes it.
  [[nodiscard]] uint16_t pad_keys() const;

private:
  void add_as_game_pad(InputFrame& input) const;
  void add_raw(InputFrame& input, const Controller* pad);

  Session& session_;
  std::optional<int> slot_in_use_;
  StickFollower follower_;
};

} // namespace subpixel
